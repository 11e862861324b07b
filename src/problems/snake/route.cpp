#include "problems/snake/route.hpp"

#include <algorithm>

#include "problems/snake/pilot.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

Route route_of(const Input& input) {
  const Run run = simulate(input);
  Route route{.size = input.size, .spare_apples = input.apples};
  for (std::size_t second = 1; second < run.steps.size(); ++second) {
    const Step& before = run.steps[second - 1];
    const Step& step = run.steps[second];
    route.moves.push_back({before.head, before.heading, step.ate});
    if (step.ate) std::erase(route.spare_apples, step.head);
  }
  for (const Turn& turn : input.turns) {
    if (turn.second >= run.answer)
      route.late_turns.push_back({turn.second - run.answer, turn.side});
  }
  return route;
}

std::optional<Input> to_input(const Route& route) {
  if (route.size < least_size) return std::nullopt;
  Pilot pilot(route.size);
  for (const Move& move : route.moves) {
    if (pilot.alive() && !pilot.move(move.direction, move.eats)) return std::nullopt;
  }
  Input input = pilot.input();
  for (const Cell apple : route.spare_apples) {
    if (on_board(apple, route.size) && !pilot.has_visited(apple)) input.apples.push_back(apple);
  }
  for (const Turn& turn : route.late_turns) {
    const std::int64_t second = turn.second + std::ssize(route.moves);
    input.turns.push_back({std::min(second, contest_limits.second), turn.side});
  }
  return input;
}

}  // namespace whywrong::snake
