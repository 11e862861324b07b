// The frames of one run of Taxi.
#pragma once

#include "problems/replay.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

/// After the opening frame, each trip has one for the choice, the approach and the ride.
inline constexpr std::size_t frames_a_trip = 3;

/// `run` is what `rules` made of `input`. Its facts are the fuel account, the distances that
/// decide a choice, the passenger aboard and the count of those delivered.
Track storyboard(const Input& input, const Rules& rules, const Run& run);

}  // namespace whywrong::taxi
