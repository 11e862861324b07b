// A command, described apart from the argument parser so that each file says only what it does.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "text/text.hpp"

namespace whywrong::cli {

enum class Status { done = 0, failed = 1, refused = 2, no_verdict = 3 };

struct Parameter {
  std::string name;        ///< "--seed", or "FILE" for a positional one.
  std::string value_name;  ///< "S"; empty for a flag or a positional parameter.
  Text help;
  bool repeatable = false;
};

struct Argument {
  std::string name;
  std::string value;
};

/// What the user gave a command, in the order in which they gave it.
struct Arguments {
  std::string tool;  ///< How they called it: "whywrong", "./run".
  std::vector<Argument> given;

  [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
  /// Throws Refusal if it is missing.
  [[nodiscard]] std::string required(std::string_view name) const;
  [[nodiscard]] std::optional<std::filesystem::path> path(std::string_view name) const;
  /// Throws Refusal unless it is a whole number within the bounds.
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                                    std::uint64_t most) const;
};

struct Command {
  std::string name;
  Text summary;
  std::vector<Parameter> parameters;
  Text epilogue;
  Status (*run)(const Arguments&, Console&) = nullptr;
};

Command check_command();
Command gen_command();
Command problems_command();
Command replay_command();
Command solve_command();
Command validate_command();

}  // namespace whywrong::cli
