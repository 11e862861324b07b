// Small random changes to a Snake input, as apt to remove a situation as to keep it.
#pragma once

#include "problems/random.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

/// Makes one change to a valid `input`, which may leave it invalid or as it was.
void nudge(Input& input, Random& random);

}  // namespace whywrong::snake
