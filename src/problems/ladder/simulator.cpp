#include "problems/ladder/simulator.hpp"

#include <algorithm>
#include <numeric>

namespace whywrong::ladder {
namespace {

// After so many seconds the stick is back where it was, moving the same way.
std::int64_t period_of(const Input& input, int floor) {
  const std::int64_t room = input.width - input.sticks[floor - 1].length;
  return std::max<std::int64_t>(1, 2 * room);
}

// Waits on `floor` from the second `arrival`. Empty once every position has been seen in vain.
std::optional<Climb> next_climb(const Input& input, const Rules& rules, int floor,
                                std::int64_t arrival) {
  const std::int64_t cycle = std::lcm(period_of(input, floor), period_of(input, floor + 1));
  for (std::int64_t second = arrival; second < arrival + cycle; ++second) {
    const Span lower = span_at(input, floor, second);
    const Span upper = span_at(input, floor + 1, second);
    if (rules.can_climb(lower, upper)) return Climb{second, floor, lower, upper};
  }
  return std::nullopt;
}

}  // namespace

Span span_at(const Input& input, int floor, std::int64_t second) {
  const Stick& stick = input.sticks[floor - 1];
  const std::int64_t room = input.width - stick.length;
  if (room == 0) return {0, input.width};

  // It goes `room` units out, turns at the far wall, comes `room` units back, and so on.
  const std::int64_t phase = second % (2 * room);
  const std::int64_t from_start = phase <= room ? phase : 2 * room - phase;
  const auto left =
      static_cast<std::int32_t>(stick.start == Wall::left ? from_start : room - from_start);
  return {left, left + stick.length};
}

Run simulate(const Input& input, const Rules& rules) {
  const int top = rules.top_floor(static_cast<int>(input.sticks.size()));
  std::int64_t second = rules.first_second;
  Run run;
  for (int floor = 1; floor < top; ++floor) {
    if (floor > 1 && !rules.climbs_on_at_once) ++second;
    const std::optional<Climb> climb = next_climb(input, rules, floor, second);
    if (!climb) return run;
    run.climbs.push_back(*climb);
    second = climb->second;
  }
  run.answer = rules.answer(run, second);
  return run;
}

}  // namespace whywrong::ladder
