// A whole check, from a saved file to a Finding. It prints nothing.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "check/finding.hpp"
#include "problems/problem.hpp"
#include "run/build.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

struct CommandLine {
  std::string text;
};

struct OwnInput {
  std::filesystem::path input;
  std::optional<std::filesystem::path> expected;
};

struct Order {
  std::variant<run::Source, CommandLine> program;
  std::vector<OwnInput> inputs;
  /// Tells this program and problem from others, so that their last counterexample is found.
  std::string identity;
  /// Giving one asks for a repeatable check, which leaves the last counterexample out.
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> runs;
  std::chrono::duration<double> time{30};
  unsigned jobs = 1;
  bool cold = false;
};

/// Throws Refusal for a file that cannot be taken, and NoVerdict when the fault is not the user's.
Finding check(const Problem& problem, const Order& order, Listener& listener);

}  // namespace whywrong::check
