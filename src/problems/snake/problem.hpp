// Snake as the rest of the tool sees it.
#pragma once

#include "problems/problem.hpp"

namespace whywrong::snake {

const Problem& problem();

}  // namespace whywrong::snake
