// From the arguments of `check` to what is to be checked, and how.
#pragma once

#include <string>

#include "check/check.hpp"
#include "cli/command.hpp"

namespace whywrong::cli {

struct Assignment {
  std::string problem;  ///< Empty for a problem made of the user's own programs or samples.
  check::Order order;
};

/// Throws Refusal, saying what is missing or does not go together.
Assignment read_assignment(const Arguments& arguments, Console& console);

}  // namespace whywrong::cli
