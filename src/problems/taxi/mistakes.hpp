// The known ways of getting Taxi wrong, each as a change to the simulator's rules.
#pragma once

#include <vector>

#include "problems/model.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

/// In the order in which a set of them is applied.
const std::vector<MistakeModel<Rules>>& models();

/// The parts of that list: who is fetched, what the fuel does, and how a ride goes.
std::vector<MistakeModel<Rules>> pick_models();
std::vector<MistakeModel<Rules>> fuel_models();
std::vector<MistakeModel<Rules>> ride_models();

}  // namespace whywrong::taxi
