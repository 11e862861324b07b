// Ladder as a replay: a frame for each climb, and for each second without one.
#pragma once

#include "problems/ladder/simulator.hpp"
#include "problems/replay.hpp"

namespace whywrong::ladder {

/// The right run of `input` and, unless `mistake` is empty, the run by the `mistaken` rules beside
/// it under that title. Throws Refusal, naming the limit, for an input too large to replay.
Replay scene(const Input& input, const Rules& mistaken = {}, const Text& mistake = {});

}  // namespace whywrong::ladder
