// The known ways of getting Ladder wrong, each as a change to the simulator's rules.
#pragma once

#include <vector>

#include "problems/ladder/simulator.hpp"
#include "problems/model.hpp"

namespace whywrong::ladder {

/// In the order in which a set of them is applied.
const std::vector<MistakeModel<Rules>>& models();

}  // namespace whywrong::ladder
