// Ways to make a failing Taxi input smaller.
#pragma once

#include "problems/shrinker.hpp"
#include "problems/taxi/input.hpp"

namespace whywrong::taxi {

/// Runs each pass once, the biggest cuts first.
void reduce(Shrinker<Input>& shrinker);

}  // namespace whywrong::taxi
