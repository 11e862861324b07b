// Problems made of other people's programs: a folder, a number in the archive, or loose files.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "problems/problem.hpp"

namespace whywrong::folder {

/// What the user gave on the command line. Each program takes the place of a folder's own.
struct Options {
  std::optional<std::filesystem::path> archive;  ///< A clone of the testcase.ac archive.
  std::optional<std::filesystem::path> reference;
  std::optional<std::filesystem::path> generator;
  std::optional<std::filesystem::path> validator;
  std::optional<std::filesystem::path> checker;
};

/// `name` is a folder's path or a number in the archive. With an empty `name` the problem is made
/// of `options` alone, and with none of those its only cases are the user's own, with answers.
/// Compiles nothing yet. Throws Refusal, saying what to supply, for a problem that is missing or
/// lacks a part. `listener` must outlive the problem.
std::unique_ptr<Problem> open(std::string_view name, const Options& options, Listener& listener);

}  // namespace whywrong::folder
