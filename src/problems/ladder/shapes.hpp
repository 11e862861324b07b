// The kinds of Ladder input that are generated, each built to reach some situations.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "whywrong/ladder.hpp"

namespace whywrong::ladder {

const std::vector<Recipe<Input>>& recipes();

}  // namespace whywrong::ladder
