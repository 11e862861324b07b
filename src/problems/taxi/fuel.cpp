#include "problems/taxi/fuel.hpp"

#include <algorithm>
#include <array>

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

Tank any_tank(Random& random) {
  // Mostly enough, since an answer of -1 hides nearly every fault.
  constexpr std::array percents = {3, 3, 4, 15, 20, 43, 12};
  return static_cast<Tank>(random.weighted(percents));
}

std::int64_t fuel_for(const Input& input, Random& random, Tank tank) {
  switch (tank) {
    case Tank::least:
      return 1;
    case Tank::dry_somewhere: {
      std::vector<std::int64_t> marks = fuel_marks(input);
      std::erase_if(marks, [](std::int64_t mark) { return mark < 2; });
      return marks.empty() ? 1 : random.pick(marks) - 1;
    }
    case Tank::one_short:
      return std::max<std::int64_t>(1, fuel_needed(input) - 1);
    case Tank::exact:
      return fuel_needed(input);
    case Tank::close:
      return fuel_needed(input) + random.between(1, input.size);
    case Tank::ample:
      return std::ssize(input.ground) * 3 + random.between(0, 60);
    case Tank::most:
      break;
  }
  return contest_limits.fuel;
}

}  // namespace whywrong::taxi
