// Ways to make a failing Ladder input smaller.
#pragma once

#include "problems/ladder/input.hpp"
#include "problems/shrinker.hpp"

namespace whywrong::ladder {

/// Runs each pass once, the biggest cuts first.
void reduce(Shrinker<Input>& shrinker);

}  // namespace whywrong::ladder
