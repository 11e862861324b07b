// Small random changes to a Taxi input, as apt to remove a situation as to keep it.
#pragma once

#include "problems/random.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// Makes one change to a valid `input`, which may leave it invalid or as it was.
void nudge(Input& input, Random& random);

}  // namespace whywrong::taxi
