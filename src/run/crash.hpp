// Finds out what ended a program, and on which line of the user's file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/build.hpp"
#include "run/outcome.hpp"
#include "run/program.hpp"

namespace whywrong::run {

struct Crash {
  std::string kind;         ///< "IndexError", "SIGSEGV", "signed-integer-overflow".
  std::string message;      ///< The runtime's own words, if any.
  std::optional<int> line;  ///< In the file as saved.
  std::string line_text;
  Text hint;  ///< What this kind usually means; empty if there is nothing to add.
};

/// Reads the exception or signal off a run that ended in a crash. Empty if the program merely chose
/// an exit status other than 0.
std::optional<Crash> read_crash(const Program& program, const Outcome& outcome);

/// For C and C++: rebuilds with the sanitizers, runs `input` once and gives the first fault that
/// they report. Empty for other languages, and when they report nothing.
std::optional<Crash> sanitize(const Source& source, const Program& program, std::string_view input);

/// A program's stderr with the user's file name in place of the private copy's path.
std::string with_saved_names(const Program& program, std::string_view errors);

}  // namespace whywrong::run
