// Puts into words where a mistaken Snake run leaves the right one.
#pragma once

#include "problems/rulebook.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

/// One or two sentences; empty if the runs are the same.
Text parting(const Input& input, const Run& right, const Run& mistaken, const MistakeSet& set);

}  // namespace whywrong::snake
