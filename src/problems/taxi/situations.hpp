// The facts about a Taxi input and its right run by which failures are explained.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

const std::vector<Detector<Input, Run>>& detectors();

}  // namespace whywrong::taxi
