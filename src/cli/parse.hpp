// The command line, through CLI11, with its help and errors in the user's language.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/command.hpp"

namespace whywrong::cli {

struct Call {
  const Command* command = nullptr;
  Arguments arguments;
};

/// `words` starts with the tool's name. Empty if they asked for help or the version, which has
/// then been printed. Throws Refusal for wrong usage.
std::optional<Call> parse(std::span<const Command> commands, std::span<const std::string> words,
                          Console& console);

}  // namespace whywrong::cli
