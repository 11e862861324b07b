#include "problems/taxi/nearby.hpp"

#include <algorithm>
#include <array>

#include "problems/taxi/fuel.hpp"
#include "problems/taxi/input.hpp"
#include "problems/taxi/town.hpp"
#include "problems/taxi/twists.hpp"

namespace whywrong::taxi {
namespace {

void displace(Cell& cell, int size, Random& random) {
  cell = random.percent(50) ? neighbour(cell, random.pick(directions)) : any_cell(random, size);
}

void move_taxi(Input& input, Random& random) {
  displace(input.taxi, input.size, random);
}

void move_start(Input& input, Random& random) {
  displace(random.place_in(input.passengers)->start, input.size, random);
}

void move_destination(Input& input, Random& random) {
  displace(random.place_in(input.passengers)->destination, input.size, random);
}

void add_one_passenger(Input& input, Random& random) {
  add_passengers(input, random, 1);
}

void drop_one_passenger(Input& input, Random& random) {
  input.passengers.erase(random.place_in(input.passengers));
}

void reorder_passengers(Input& input, Random& random) {
  random.shuffle(input.passengers);
}

void toggle_wall(Input& input, Random& random) {
  Ground& ground = *random.place_in(input.ground);
  ground = ground == Ground::road ? Ground::wall : Ground::road;
}

void mirror_map(Input& input, Random& random) {
  if (random.percent(35)) {
    transpose(input);
  } else {
    flip(input, random.percent(50) ? &Cell::row : &Cell::column);
  }
}

void grow_map(Input& input, Random& random) {
  const Cell place = any_cell(random, input.size + 1);
  insert_lines(input, place, random.percent(70) ? Ground::road : Ground::wall);
}

void crop_map(Input& input, Random& random) {
  remove_lines(input, any_cell(random, input.size), 1);
}

void change_fuel(Input& input, Random& random) {
  const std::int64_t needed = fuel_needed(input);
  input.fuel = random.pick(std::array{needed - 1, needed, needed + 1, needed + 50, input.fuel - 1,
                                      input.fuel + 1, contest_limits.fuel});
}

}  // namespace

void nudge(Input& input, Random& random) {
  constexpr std::array edits = {
      move_taxi,          move_start,       move_destination, add_one_passenger, drop_one_passenger,
      reorder_passengers, add_opening_ride, toggle_wall,      mirror_map,        grow_map,
      crop_map,           change_fuel,      change_fuel};
  const Input before = input;
  random.pick(edits)(input, random);

  // Left alone, a tight tank would turn most changes into a -1 that shows nothing.
  if (input.fuel == before.fuel && random.percent(70) && within_contest_limits(input)) {
    input.fuel = std::clamp<std::int64_t>(input.fuel + fuel_needed(input) - fuel_needed(before), 1,
                                          contest_limits.fuel);
  }
}

}  // namespace whywrong::taxi
