// The facts about a Snake input and its right run by which failures are explained.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

const std::vector<Detector<Input, Run>>& detectors();

}  // namespace whywrong::snake
