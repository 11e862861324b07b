// Ways to make a failing Snake input smaller.
#pragma once

#include "problems/shrinker.hpp"
#include "problems/snake/input.hpp"

namespace whywrong::snake {

/// Runs each pass once, the biggest cuts first.
void reduce(Shrinker<Input>& shrinker);

}  // namespace whywrong::snake
