// Finds the situation, or the two, without which the program does not fail.
#pragma once

#include <optional>

#include "check/evidence.hpp"

namespace whywrong::check {

/// Guesses the narrowest situations that cover every failure, then tries to refute the guess
/// with inputs that are near failing ones but lack them. Empty if no guess stands, or if chance
/// could explain it.
std::optional<NeededSituations> need_situations(Evidence& evidence);

}  // namespace whywrong::check
