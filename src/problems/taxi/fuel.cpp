#include "problems/taxi/fuel.hpp"

#include <algorithm>

#include "problems/taxi/input.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

std::vector<std::int64_t> fuel_marks(Input input) {
  input.fuel = wide_limits.fuel;
  std::vector<std::int64_t> marks;
  for (const Trip& trip : simulate(input).trips) {
    const std::int64_t at_pick_up = input.fuel - trip.fuel_before + trip.approach.value_or(0);
    marks.push_back(at_pick_up);
    if (trip.ride) marks.push_back(at_pick_up + *trip.ride);
  }
  return marks;
}

std::int64_t fuel_needed(const Input& input) {
  std::int64_t needed = 1;
  for (const std::int64_t mark : fuel_marks(input)) needed = std::max(needed, mark);
  return needed;
}

}  // namespace whywrong::taxi
