// The kinds of Snake input that are generated, each built to reach some situations.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

const std::vector<Recipe<Input>>& recipes();

}  // namespace whywrong::snake
