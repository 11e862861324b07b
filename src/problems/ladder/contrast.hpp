// Puts into words where a mistaken Ladder run leaves the right one.
#pragma once

#include "problems/ladder/simulator.hpp"
#include "problems/rulebook.hpp"

namespace whywrong::ladder {

/// One or two sentences; empty if the runs are the same.
Text parting(const Input& input, const Run& right, const Run& mistaken, const MistakeSet& set);

}  // namespace whywrong::ladder
