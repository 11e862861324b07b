#include "problems/taxi/shrink.hpp"

#include <algorithm>

#include "problems/taxi/fuel.hpp"
#include "problems/taxi/simulator.hpp"
#include "problems/taxi/town.hpp"

namespace whywrong::taxi {
namespace {

/// With more, a pass over single cells or passengers would cost hundreds of runs.
constexpr int size_worth_tuning = 7;
constexpr std::size_t passengers_worth_tuning = 8;

/// Attempts the edit with as much fuel to spare, or as much too little, as the best input has;
/// and where that is hardly any, with the fuel unchanged too.
template <class Edit>
bool attempt_refuelled(Shrinker<Input>& shrinker, Edit edit) {
  Input edited = shrinker.best();
  edit(edited);
  if (shrinker.exhausted() || edited == shrinker.best() || !within_contest_limits(edited))
    return false;
  const std::int64_t spare = edited.fuel - fuel_needed(shrinker.best());
  if (spare > std::ssize(edited.ground)) return shrinker.attempt(edited);

  Input refuelled = edited;
  refuelled.fuel = std::max<std::int64_t>(1, fuel_needed(edited) + spare);
  return shrinker.attempt(refuelled) || shrinker.attempt(edited);
}

// Starts the shift where it stood after its first rides, which leaves the later ones as they were.
void skip_first_rides(Shrinker<Input>& shrinker) {
  lower_by_halves(std::ssize(simulate(shrinker.best()).trips) - 1, [&](std::int64_t rides) {
    Input input = shrinker.best();
    const std::vector<Trip> trips = simulate(input).trips;
    if (rides >= std::ssize(trips)) return false;
    input.taxi = trips[rides].from;
    input.fuel = std::min(trips[rides].fuel_before, contest_limits.fuel);
    for (std::int64_t ride = 0; ride < rides; ++ride) {
      std::erase(input.passengers, shrinker.best().passengers[trips[ride].passenger]);
    }
    return shrinker.attempt(input);
  });
}

void drop_passengers(Shrinker<Input>& shrinker) {
  drop_stretches(shrinker.best().passengers.size(), [&](std::size_t first, std::size_t count) {
    return attempt_refuelled(shrinker,
                             [&](Input& input) { erase_stretch(input.passengers, first, count); });
  });
}

void clear_walls(Shrinker<Input>& shrinker) {
  std::vector<std::size_t> walls;
  for (std::size_t index = 0; index < shrinker.best().ground.size(); ++index) {
    if (shrinker.best().ground[index] == Ground::wall) walls.push_back(index);
  }
  drop_stretches(walls.size(), [&](std::size_t first, std::size_t count) {
    const bool cleared = attempt_refuelled(shrinker, [&](Input& input) {
      for (std::size_t wall = first; wall < first + count; ++wall)
        input.ground[walls[wall]] = Ground::road;
    });
    if (cleared) erase_stretch(walls, first, count);
    return cleared;
  });
}

bool attempt_removal(Shrinker<Input>& shrinker, Cell first, int count) {
  return attempt_refuelled(shrinker, [&](Input& input) {
    remove_lines(input, first, count);
    clear_places(input);
  });
}

void crop_edges(Shrinker<Input>& shrinker) {
  lower_by_halves(shrinker.best().size - least_size, [&](std::int64_t cut) {
    const int count = static_cast<int>(cut);
    const int last = shrinker.best().size - count + 1;
    return attempt_removal(shrinker, {last, last}, count) ||
           attempt_removal(shrinker, {1, 1}, count) ||
           attempt_removal(shrinker, {1, last}, count) ||
           attempt_removal(shrinker, {last, 1}, count);
  });
}

// A small map is tried with every pair of a row and a column, a large one with a few.
void remove_inner_lines(Shrinker<Input>& shrinker) {
  for (int row = shrinker.best().size; row >= 1; --row) {
    for (int column = shrinker.best().size; column >= 1; --column) {
      const int size = shrinker.best().size;
      if (size == least_size || row > size) break;
      const bool diagonal = row == column || row + column == size + 1;
      if (size <= size_worth_tuning || diagonal) attempt_removal(shrinker, {row, column}, 1);
    }
  }
}

// Places that lie close together in the top left corner let the map be cropped further.
void gather_places(Shrinker<Input>& shrinker) {
  if (shrinker.best().passengers.size() > passengers_worth_tuning) return;
  const std::size_t places = 1 + 2 * shrinker.best().passengers.size();
  for (std::size_t place = 0; place < places; ++place) {
    for (const auto axis : {&Cell::row, &Cell::column}) {
      const auto coordinate = [place, axis](Input& input) -> std::int32_t& {
        if (place == 0) return input.taxi.*axis;
        Passenger& passenger = input.passengers[(place - 1) / 2];
        return (place % 2 == 1 ? passenger.start : passenger.destination).*axis;
      };
      Input current = shrinker.best();
      lower_by_halves(coordinate(current) - 1, [&](std::int64_t cut) {
        return attempt_refuelled(shrinker,
                                 [&](Input& input) { coordinate(input) -= static_cast<int>(cut); });
      });
    }
  }
}

void lower_fuel(Shrinker<Input>& shrinker) {
  const std::int64_t needed = fuel_needed(shrinker.best());
  // A shift that succeeds is easier to follow than one that also runs dry, so it is kept so.
  const std::int64_t least = simulate(shrinker.best()).answer == failure ? 1 : needed;
  const auto attempt_fuel = [&](std::int64_t fuel) {
    return fuel >= least && shrinker.attempt_edit([fuel](Input& input) { input.fuel = fuel; });
  };
  for (const std::int64_t fuel :
       {std::int64_t{1}, needed - 1, needed, needed + 1, needed + 2, 4 * needed}) {
    if (attempt_fuel(fuel)) break;
  }
  lower_by_halves(shrinker.best().fuel - 1,
                  [&](std::int64_t cut) { return attempt_fuel(shrinker.best().fuel - cut); });
}

}  // namespace

void reduce(Shrinker<Input>& shrinker) {
  const Bulk before = shrinker.bulk();
  skip_first_rides(shrinker);
  drop_passengers(shrinker);
  crop_edges(shrinker);
  remove_inner_lines(shrinker);
  if (shrinker.bulk().numbers < before.numbers) return;  // Fine work would be cut away again.
  clear_walls(shrinker);
  gather_places(shrinker);
  // Fuel to spare makes every other cut easier, so it goes last.
  if (shrinker.bulk() == before) lower_fuel(shrinker);
}

}  // namespace whywrong::taxi
