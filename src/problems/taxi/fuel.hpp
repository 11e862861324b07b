// How much fuel a shift needs. The order of the rides does not depend on the fuel, so one run
// with a full tank tells what any other amount would do.
#pragma once

#include <cstdint>
#include <vector>

#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// The starting fuel with which the tank is just empty at each pick-up and each destination that
/// can be reached, in the order of the shift. An amount may be 0 or less.
std::vector<std::int64_t> fuel_marks(Input input);

/// The least fuel, at least 1, with which the taxi never runs dry.
std::int64_t fuel_needed(const Input& input);

}  // namespace whywrong::taxi
