// From the failures of a search to one small input that fails in a fresh process.
#pragma once

#include <functional>
#include <optional>

#include "check/judge.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

/// Which failures count as the same one.
using Resemblance = std::function<bool(const Observation&)>;

/// Shrinks the first and the smallest of the `seen` that are `alike`, within `most_runs`, and
/// confirms the best. Empty if none is alike, or if they only broke a limit by chance.
/// Throws WorkersDisagree.
std::optional<Counterexample> find_counterexample(Judge& judge, const Observations& seen,
                                                  const Resemblance& alike, std::size_t most_runs,
                                                  Listener& listener);

}  // namespace whywrong::check
