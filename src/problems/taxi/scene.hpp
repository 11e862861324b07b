// Taxi as a replay: three frames a trip, for the choice, the approach and the ride.
#pragma once

#include <string>

#include "problems/replay.hpp"
#include "problems/taxi/simulator.hpp"

namespace whywrong::taxi {

/// The right run of `input` and, unless `mistake` is empty, the run by the `mistaken` rules beside
/// it under that title. Throws Refusal, naming the limit, for an input too large to replay.
Replay scene(const Input& input, const Rules& mistaken = {}, const Text& mistake = {});

/// What the pictures call `input.passengers[index]`: "a" to "z", then "27" and on.
inline std::string passenger_name(std::size_t index) {
  constexpr std::size_t letters = 26;
  return index < letters ? std::string(1, static_cast<char>('a' + index))
                         : std::to_string(index + 1);
}

}  // namespace whywrong::taxi
