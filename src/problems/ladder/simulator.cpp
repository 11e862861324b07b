#include "problems/ladder/simulator.hpp"

namespace whywrong::ladder {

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
  int floor = 1;
  Run run;
  for (std::int64_t second = rules.first_second; second < patience; ++second) {
    while (floor < top) {
      const Span lower = span_at(input, floor, second);
      const Span upper = span_at(input, floor + 1, second);
      if (!rules.can_climb(lower, upper)) break;
      run.climbs.push_back({second, floor, lower, upper});
      ++floor;
      if (!rules.climbs_on_at_once) break;
    }
    if (floor >= top) {
      run.answer = second;
      break;
    }
  }
  return run;
}

}  // namespace whywrong::ladder
