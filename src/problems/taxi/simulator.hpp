// Taxi, driven trip by trip as the rules tell it. Two searches of the whole board a passenger.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "problems/taxi/roads.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// The state of the working day, for a rule to look at.
struct Shift {
  const Input& input;
  Cell taxi;
  std::int64_t fuel = 0;
  std::vector<std::size_t> waiting;  ///< Places in `input.passengers`, in that order.
};

/// Everyone waits, and the taxi is where the input puts it.
Shift start_shift(const Input& input);

/// A waiting passenger whom the driver considers.
struct Candidate {
  std::size_t passenger = 0;
  Cell start;
  int distance = 0;
};

/// One passenger's turn. The last trip of a failed shift stops short.
struct Trip {
  Cell from;
  std::int64_t fuel_before = 0;
  std::size_t passenger = 0;
  std::optional<int> approach;  ///< Empty if no road leads to the passenger.
  std::optional<int> ride;      ///< Empty if it never began, or no road leads to the destination.
  std::int64_t refund = 0;
  std::optional<std::int64_t> fuel_after;  ///< Empty if the passenger was not delivered.

  friend bool operator==(const Trip&, const Trip&) = default;
};

enum class Ending {
  all_delivered,
  unreachable_passenger,
  dry_on_approach,
  unreachable_destination,
  dry_on_ride,
};

struct Run {
  std::vector<Trip> trips;
  Ending ending = Ending::all_delivered;
  std::int64_t answer = failure;
};

/// The waiting passengers whom `roads` reach, with their distances.
std::vector<Candidate> in_reach(const Shift& shift, const Roads& roads);

/// The questions that the shift asks, with the right answers. A mistake replaces one.
struct Rules {
  std::function<std::vector<Candidate>(const Shift&, const Roads&)> candidates = in_reach;
  std::function<Candidate(const Shift&, const std::vector<Candidate>&)> break_tie =
      smallest_row_then_column;
  std::function<std::optional<int>(const Shift&, const Roads&, Cell)> approach_length =
      [](const Shift&, const Roads& roads, Cell start) { return roads.distance_to(start); };
  std::function<bool(std::int64_t)> survives_approach = [](std::int64_t fuel) { return fuel >= 0; };
  std::function<std::optional<int>(const Shift&, std::size_t)> ride_length = shortest_ride;
  std::function<std::int64_t(const Trip&)> refund = [](const Trip& trip) { return 2 * *trip.ride; };
  std::function<bool(const Shift&, const Trip&)> survives_ride =
      [](const Shift& shift, const Trip&) { return shift.fuel >= 0; };  // Arriving empty is fine.
  std::function<std::int64_t(const Shift&, Ending)> answer = [](const Shift& shift, Ending ending) {
    return ending == Ending::all_delivered ? shift.fuel : failure;
  };

  static Candidate smallest_row_then_column(const Shift& shift, const std::vector<Candidate>& tied);
  static std::optional<int> shortest_ride(const Shift& shift, std::size_t passenger);
};

Run simulate(const Input& input, const Rules& rules = {});

}  // namespace whywrong::taxi
