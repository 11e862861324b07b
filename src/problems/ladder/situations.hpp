// The facts about a Ladder input and its right run by which failures are explained.
#pragma once

#include <vector>

#include "problems/ladder/simulator.hpp"
#include "problems/recipe.hpp"

namespace whywrong::ladder {

const std::vector<Detector<Input, Run>>& detectors();

}  // namespace whywrong::ladder
