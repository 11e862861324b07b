#include "problems/snake/manoeuvres.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "problems/snake/simulator.hpp"

namespace whywrong::snake {
namespace {

std::optional<Direction> way_on(const Pilot& pilot, Side liked) {
  const Direction ahead = pilot.heading();
  for (const Direction way : {turned(ahead, liked), turned(ahead, opposite(liked)), ahead}) {
    if (pilot.can_head(way) && pilot.is_safe(way)) return way;
  }
  return std::nullopt;
}

// The direction in which to begin a rectangle that turns to `side`.
std::optional<Direction> first_leg(const Pilot& pilot, Side side) {
  const Direction ahead = pilot.heading();
  for (const Direction way : {ahead, turned(ahead, side), turned(ahead, opposite(side))}) {
    if (pilot.can_head(way) && pilot.room(way) > 0 && pilot.room(turned(way, side)) > 0) return way;
  }
  return std::nullopt;
}

}  // namespace

void wander(Pilot& pilot, Random& random, const Wandering& style) {
  for (int leg = 0; leg < style.legs; ++leg) {
    const auto way = way_on(pilot, random.percent(style.left_percent) ? Side::left : Side::right);
    if (!way) return;
    for (int left = random.between(1, style.longest_leg); left > 0 && pilot.is_safe(*way); --left) {
      pilot.move(*way, random.percent(style.feed_percent));
    }
  }
}

void circle(Pilot& pilot, Random& random, const Circuit& circuit) {
  const std::optional<Direction> first = first_leg(pilot, circuit.side);
  if (!first) return;
  const auto leg_length = [&](Direction way) {
    const int most = std::min(circuit.longest_leg, pilot.room(way));
    return circuit.full_size ? most : random.between(1, most);
  };
  const std::array legs = {leg_length(*first), leg_length(turned(*first, circuit.side))};
  const int lap = 2 * (legs[0] + legs[1]);

  Direction way = *first;
  int new_cells = lap - 1;
  for (int leg = 0; leg < circuit.legs; ++leg, way = turned(way, circuit.side)) {
    for (int step = 0; step < legs[leg % 2]; ++step, --new_cells) {
      // Spreads the apples still wanted evenly over what is left of the first lap.
      const int wanted = lap - circuit.slack - pilot.length();
      const bool feed = new_cells > 0 && random.between(1, new_cells) <= wanted;
      if (!pilot.move(way, feed)) return;
    }
  }
}

void coast(Pilot& pilot, Random& random, int feed_percent) {
  while (pilot.alive()) pilot.move(pilot.heading(), random.percent(feed_percent));
}

void scatter_apples(Input& input, const Pilot& pilot, Random& random, int count) {
  for (; count > 0 && std::ssize(input.apples) < contest_limits.apples; --count) {
    const Cell cell = any_cell(random, input.size);
    if (pilot.has_visited(cell) || std::ranges::count(input.apples, cell) > 0) continue;
    input.apples.push_back(cell);
  }
}

void add_late_turns(Input& input, Random& random, int count) {
  std::int64_t second = simulate(input).answer - 1;
  if (!input.turns.empty()) second = std::max(second, input.turns.back().second);
  for (; count > 0 && std::ssize(input.turns) < contest_limits.turns; --count) {
    if (second >= contest_limits.second) return;
    second = std::min(second + random.between(1, 3), contest_limits.second);
    if (count == 1 && random.percent(30)) {
      second = random.percent(60) ? contest_limits.second
                                  : random.between(second, contest_limits.second);
    }
    input.turns.push_back({second, any_side(random)});
  }
}

}  // namespace whywrong::snake
