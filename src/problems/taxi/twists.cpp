#include "problems/taxi/twists.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "problems/taxi/roads.hpp"
#include "problems/taxi/town.hpp"

namespace whywrong::taxi {
namespace {

bool is_start(const Input& input, Cell cell) {
  return std::ranges::find(input.passengers, cell, &Passenger::start) != input.passengers.end();
}

/// Adds a passenger bound for one of the cells in reach, if `start` is free.
void add_passenger_on(Input& input, Random& random, Cell start, const Roads& roads) {
  if (roads.reached().size() < 2 || is_start(input, start)) return;
  Cell destination = start;
  while (destination == start) destination = random.pick(roads.reached());
  input.passengers.push_back({start, destination});
}

void redirect(Passenger& passenger, Cell destination) {
  if (destination != passenger.start) passenger.destination = destination;
}

/// A road that the taxi cannot reach and no one starts on, walled off for the purpose if need be.
std::optional<Cell> island(Input& input, Random& random) {
  constexpr int tries = 12;
  const Roads roads(input, input.taxi);
  Grid<bool> used(input.size);
  for_each_place(input, [&used](Cell cell) { used[cell] = true; });
  for (int tried = 0; tried < tries; ++tried) {
    const Cell cell = any_cell(random, input.size);
    if (used[cell]) continue;
    if (is_road(input, cell) && !roads.distance_to(cell)) return cell;

    std::vector<Cell> fence;
    for (const Direction way : directions) {
      if (is_road(input, neighbour(cell, way))) fence.push_back(neighbour(cell, way));
    }
    if (std::ranges::any_of(fence, [&used](Cell post) { return used[post]; })) continue;
    for (const Cell post : fence) input.ground[input.index(post)] = Ground::wall;
    input.ground[input.index(cell)] = Ground::road;
    return cell;
  }
  return std::nullopt;
}

}  // namespace

void add_passengers(Input& input, Random& random, int count, int least_distance) {
  const Roads roads(input, input.taxi);
  std::vector<Cell> starts = roads.reached();
  std::erase_if(starts, [&](Cell cell) { return roads.distance_to(cell) < least_distance; });
  for (; count > 0 && !starts.empty(); --count) {
    std::swap(*random.place_in(starts), starts.back());
    add_passenger_on(input, random, starts.back(), roads);
    starts.pop_back();
  }
}

int add_tie(Input& input, Random& random) {
  const Roads roads(input, input.taxi);
  const std::optional<int> distance = roads.distance_to(random.pick(roads.reached()));
  std::vector<Cell> level = roads.reached();
  std::erase_if(level, [&](Cell cell) { return roads.distance_to(cell) != distance; });
  if (level.size() < 2) return 0;
  random.shuffle(level);
  level.resize(std::min(level.size(), random.pick(std::array<std::size_t, 4>{2, 2, 3, 4})));
  for (const Cell start : level) add_passenger_on(input, random, start, roads);
  return distance.value_or(0);
}

int add_tie_against(Input& input, Random& random, const std::array<Direction, 4>& order) {
  const Roads roads(input, input.taxi, order);
  const std::vector<Cell>& met = roads.reached();
  std::vector<std::size_t> upsets;  // Cells met just after one that the rules put later.
  for (std::size_t index = 1; index < met.size(); ++index) {
    const bool tied = roads.distance_to(met[index]) == roads.distance_to(met[index - 1]);
    if (tied && met[index] < met[index - 1]) upsets.push_back(index);
  }
  if (upsets.empty()) return 0;
  const std::size_t index = random.pick(upsets);
  add_passenger_on(input, random, met[index], roads);
  add_passenger_on(input, random, met[index - 1], roads);
  return roads.distance_to(met[index]).value_or(0);
}

void start_on_passenger(Input& input, Random& random) {
  input.taxi = random.pick(input.passengers).start;
}

void share_destination(Input& input, Random& random) {
  random.shuffle(input.passengers);
  redirect(input.passengers.front(), input.passengers.back().destination);
}

void end_on_start(Input& input, Random& random) {
  random.shuffle(input.passengers);
  redirect(input.passengers.front(), input.passengers.back().start);
}

void stand_in_the_way(Input& input, Random& random) {
  const Passenger rider = random.pick(input.passengers);
  const Roads out(input, rider.start);
  const Roads back(input, rider.destination);
  std::vector<Cell> way = out.reached();
  std::erase_if(way, [&](Cell cell) {
    const int before = out.distance_to(cell).value_or(0);
    const int after = back.distance_to(cell).value_or(0);
    return before == 0 || after == 0 || before + after != out.distance_to(rider.destination);
  });
  if (!way.empty()) add_passenger_on(input, random, random.pick(way), out);
}

void ride_to_farthest(Input& input, Random& random) {
  Passenger& passenger = *random.place_in(input.passengers);
  redirect(passenger, Roads(input, passenger.start).reached().back());
}

void cut_off_passenger(Input& input, Random& random) {
  if (const auto cell = island(input, random)) random.place_in(input.passengers)->start = *cell;
}

void cut_off_destination(Input& input, Random& random) {
  const auto cell = island(input, random);
  if (!cell) return;
  redirect(*random.place_in(input.passengers), *cell);
  // A program that gets there all the same may find someone waiting.
  if (random.percent(40)) add_passenger_on(input, random, *cell, Roads(input, input.taxi));
}

void add_opening_ride(Input& input, Random& random) {
  const Cell start = random.pick(Roads(input, input.taxi).reached());
  if (start == input.taxi || is_start(input, start)) return;
  input.passengers.push_back({start, input.taxi});
  const Cell beside = neighbour(start, random.pick(directions));
  input.taxi = is_road(input, beside) && !is_start(input, beside) ? beside : start;
}

}  // namespace whywrong::taxi
