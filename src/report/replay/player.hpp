// A replay on the terminal, under the user's keys.
#pragma once

#include "problems/replay.hpp"
#include "text/text.hpp"

namespace whywrong {

/// Draws on stdout and reads keys from the controlling terminal, so the input may have come on
/// stdin. Returns when the user quits; a signal ends the process as usual, with the terminal
/// restored. Returns false at once if stdout is no terminal or cannot be steered: call
/// print_frames then.
[[nodiscard]] bool play(const Replay& replay, Locale locale, bool colour);

}  // namespace whywrong
