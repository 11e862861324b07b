// Puts into words where a mistaken Taxi run leaves the right one.
#pragma once

#include "problems/rulebook.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

/// One or two sentences; empty if the runs are the same.
Text parting(const Input& input, const Run& right, const Run& mistaken, const MistakeSet& set);

}  // namespace whywrong::taxi
