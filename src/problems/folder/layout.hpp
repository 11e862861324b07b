// Which file of a problem folder plays which part. The format is the testcase.ac archive's.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "run/build.hpp"

namespace whywrong::folder {

/// An input that is always the same: a text file, or what a single generator prints.
struct FixedInput {
  std::filesystem::path path;
  std::optional<run::Source> generator;
  std::optional<std::filesystem::path> answer;
};

struct Layout {
  std::string name;
  ContestLimits limits;
  bool output_only = false;    ///< The problem has no input.
  bool special_judge = false;  ///< Several outputs are right, so it needs a checker.

  std::vector<run::Source> references;  ///< In the order in which to try them.
  std::vector<run::Source> generators;
  std::vector<FixedInput> fixed;  ///< Text files from the smallest, then single generators.
  std::optional<run::Source> validator;
  std::optional<run::Source> checker;

  [[nodiscard]] bool has_inputs() const {
    return output_only || !generators.empty() || !fixed.empty();
  }
};

/// Reads names and metadata only. Throws Refusal if `folder` or its metadata cannot be read.
Layout read_layout(const std::filesystem::path& folder);

}  // namespace whywrong::folder
