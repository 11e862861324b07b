// Runs the plan on all cores. What it finds does not depend on how many there are.
#pragma once

#include <chrono>

#include "check/judge.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

struct Search {
  SearchTotals totals;
  /// In the plan's order, abridged. Past a bound on memory, only failures that rank high.
  Observations seen;
};

/// Ends with the plan, at `time`, or once more failures would teach nothing.
Search search(Judge& judge, const Plan& plan, std::chrono::duration<double> time,
              Listener& listener);

}  // namespace whywrong::check
