// Taxi as the rest of the tool sees it.
#pragma once

#include "problems/problem.hpp"

namespace whywrong::taxi {

const Problem& problem();

}  // namespace whywrong::taxi
