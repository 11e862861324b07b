// The heart of a check, for a program that already runs: search, shrink, diagnose.
#pragma once

#include <chrono>

#include "check/finding.hpp"
#include "check/judge.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

struct Examination {
  const Plan& plan;
  std::chrono::duration<double> time;
  /// Hears of the counterexample before the diagnosis begins, to start slow work beside it.
  std::function<void(const Counterexample&)> on_counterexample = [](const Counterexample&) {};
};

/// Fills in the verdict, the totals, the counterexample and the diagnosis of `finding`.
/// Throws WorkersDisagree, and NoVerdict if nothing could be tried.
void examine(Judge& judge, const Examination& examination, Finding& finding, Listener& listener);

}  // namespace whywrong::check
