// The known ways of getting Snake wrong, each as a change to the simulator's rules.
#pragma once

#include <vector>

#include "problems/model.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

/// In the order in which a set of them is applied.
const std::vector<MistakeModel<Rules>>& models();

}  // namespace whywrong::snake
