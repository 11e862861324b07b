// How much fuel a shift needs. The order of the rides does not depend on the fuel, so one run
// with a full tank tells what any other amount would do.
#pragma once

#include <cstdint>
#include <vector>

#include "problems/random.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// The starting fuel with which the tank is just empty at each pick-up and each destination that
/// can be reached, in the order of the shift. An amount may be 0 or less.
std::vector<std::int64_t> fuel_marks(Input input);

/// The least fuel, at least 1, with which the taxi never runs dry.
std::int64_t fuel_needed(const Input& input);

/// How the starting fuel stands to what is needed, from 1 up to the contest's limit.
enum class Tank : std::uint8_t { least, dry_somewhere, one_short, exact, close, ample, most };

Tank any_tank(Random& random);
std::int64_t fuel_for(const Input& input, Random& random, Tank tank);

}  // namespace whywrong::taxi
