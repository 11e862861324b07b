// The facts about a Taxi input and its right run by which failures are explained.
#pragma once

#include <vector>

#include "problems/recipe.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

const std::vector<Detector<Input, Run>>& detectors();

/// The part of that list that concerns the search for the next passenger.
std::vector<Detector<Input, Run>> pick_detectors();

/// Whether `test` holds for some trip, given the shift as it was when that trip began.
template <bool (*test)(const Shift&, const Trip&)>
bool on_some_trip(const Input& input, const Run& run) {
  Shift shift = start_shift(input);
  for (const Trip& trip : run.trips) {
    shift.taxi = trip.from;
    if (test(shift, trip)) return true;
    std::erase(shift.waiting, trip.passenger);
  }
  return false;
}

inline const Passenger& fare_of(const Shift& shift, const Trip& trip) {
  return shift.input.passengers[trip.passenger];
}

}  // namespace whywrong::taxi
