// The kinds of Taxi input that are generated, each built to reach some situations.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

const std::vector<Recipe<Input>>& recipes();

}  // namespace whywrong::taxi
