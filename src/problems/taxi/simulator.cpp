#include "problems/taxi/simulator.hpp"

#include <algorithm>
#include <numeric>

namespace whywrong::taxi {
namespace {

std::optional<std::size_t> next_passenger(const Shift& shift, const Rules& rules,
                                          const Roads& roads) {
  std::vector<Candidate> nearest = rules.candidates(shift, roads);
  if (nearest.empty()) return std::nullopt;
  const int least = std::ranges::min(nearest, {}, &Candidate::distance).distance;
  std::erase_if(nearest, [least](const Candidate& other) { return other.distance > least; });
  return rules.break_tie(shift, nearest).passenger;
}

// Gives the ending if this trip is the last.
std::optional<Ending> serve(Shift& shift, const Rules& rules, const Roads& roads, Trip& trip) {
  const Passenger& passenger = shift.input.passengers[trip.passenger];

  trip.approach = rules.approach_length(shift, roads, passenger.start);
  if (!trip.approach) return Ending::unreachable_passenger;
  shift.fuel -= *trip.approach;
  if (!rules.survives_approach(shift.fuel)) return Ending::dry_on_approach;
  shift.taxi = passenger.start;
  std::erase(shift.waiting, trip.passenger);

  trip.ride = rules.ride_length(shift, trip.passenger);
  if (!trip.ride) return Ending::unreachable_destination;
  shift.fuel -= *trip.ride;
  trip.refund = rules.refund(trip);
  if (!rules.survives_ride(shift, trip)) return Ending::dry_on_ride;
  shift.taxi = passenger.destination;

  shift.fuel += trip.refund;
  trip.fuel_after = shift.fuel;
  return std::nullopt;
}

Ending work(Shift& shift, const Rules& rules, std::vector<Trip>& trips) {
  while (!shift.waiting.empty()) {
    const Roads roads(shift.input, shift.taxi);
    const std::optional<std::size_t> passenger = next_passenger(shift, rules, roads);
    if (!passenger) return Ending::unreachable_passenger;
    trips.push_back({.from = shift.taxi, .fuel_before = shift.fuel, .passenger = *passenger});
    if (const auto ending = serve(shift, rules, roads, trips.back())) return *ending;
  }
  return Ending::all_delivered;
}

}  // namespace

Shift start_shift(const Input& input) {
  Shift shift{input, input.taxi, input.fuel, std::vector<std::size_t>(input.passengers.size())};
  std::iota(shift.waiting.begin(), shift.waiting.end(), 0);
  return shift;
}

std::vector<Candidate> in_reach(const Shift& shift, const Roads& roads) {
  std::vector<Candidate> candidates;
  for (const std::size_t passenger : shift.waiting) {
    const Cell start = shift.input.passengers[passenger].start;
    if (const auto distance = roads.distance_to(start)) {
      candidates.push_back({passenger, start, *distance});
    }
  }
  return candidates;
}

Candidate Rules::smallest_row_then_column(const Shift& /*shift*/,
                                          const std::vector<Candidate>& tied) {
  return std::ranges::min(tied, {}, &Candidate::start);
}

std::optional<int> Rules::shortest_ride(const Shift& shift, std::size_t passenger) {
  const Cell destination = shift.input.passengers[passenger].destination;
  return Roads(shift.input, shift.taxi).distance_to(destination);
}

Run simulate(const Input& input, const Rules& rules) {
  Shift shift = start_shift(input);
  Run run;
  run.ending = work(shift, rules, run.trips);
  run.answer = rules.answer(shift, run.ending);
  return run;
}

}  // namespace whywrong::taxi
