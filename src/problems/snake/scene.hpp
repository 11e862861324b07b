// Snake as a replay: a frame for each second.
#pragma once

#include "problems/replay.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {

/// The right run of `input` and, unless `mistake` is empty, the run by the `mistaken` rules beside
/// it under that title. Throws Refusal, naming the limit, for an input too large to replay.
Replay scene(const Input& input, const Rules& mistaken = {}, const Text& mistake = {});

}  // namespace whywrong::snake
