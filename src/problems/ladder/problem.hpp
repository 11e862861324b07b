// Ladder as the rest of the tool sees it.
#pragma once

#include "problems/problem.hpp"

namespace whywrong::ladder {

const Problem& problem();

}  // namespace whywrong::ladder
