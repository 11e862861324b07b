// Small random changes to a Ladder input, as apt to remove a situation as to keep it.
#pragma once

#include "problems/random.hpp"
#include "whywrong/ladder.hpp"

namespace whywrong::ladder {

/// Makes one change to a valid `input`, which may leave it invalid or as it was.
void nudge(Input& input, Random& random);

}  // namespace whywrong::ladder
