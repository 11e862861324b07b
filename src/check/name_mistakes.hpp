// Finds the mistakes with which the simulator behaves exactly as the program does.
#pragma once

#include <optional>

#include "check/evidence.hpp"

namespace whywrong::check {

/// Whether the rules with `mistakes` do what the program did in `seen`.
bool predicts(const Rulebook& rulebook, const MistakeSet& mistakes, const Observation& seen);

/// One mistake, or else a pair, that predicts every run: the known ones, those chosen to tell it
/// from its rivals, and fresh ones. Empty if there is none, or too little evidence.
std::optional<NamedMistakes> name_mistakes(Evidence& evidence);

}  // namespace whywrong::check
