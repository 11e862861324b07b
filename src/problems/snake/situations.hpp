// The facts about a Snake input and its right run by which failures are explained.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "problems/recipe.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

const std::vector<Detector<Input, Run>>& detectors();

/// The part of that list that concerns turns.
std::vector<Detector<Input, Run>> turn_detectors();

/// Whether `test` holds for a second after the start.
template <class Test>
bool any_step(const Run& run, Test test) {
  return std::any_of(run.steps.begin() + 1, run.steps.end(), test);
}

inline std::int64_t last_turn_second(const Input& input) {
  return input.turns.empty() ? 0 : input.turns.back().second;
}

}  // namespace whywrong::snake
