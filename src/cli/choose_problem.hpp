// Which problem the user means.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "problems/folder/open.hpp"
#include "problems/problem.hpp"

namespace whywrong::cli {

Parameter problem_parameter();
Parameter builtin_parameter();
Parameter archive_parameter();

/// --archive or WHYWRONG_ARCHIVE, and the user's own reference, generator, validator and checker.
folder::Options folder_options(const Arguments& arguments);

/// A built-in problem, a folder or a number in the archive; with no `name`, the user's own.
std::shared_ptr<const Problem> open_problem(const std::string& name, const Arguments& arguments,
                                            Console& console);

/// Throws Refusal, listing the choices, unless `name` is a built-in problem.
const Rulebook& builtin_rulebook(const std::string& name);

/// The problem that a source's path speaks of, as in 19238.py or "3190. 뱀/Main.java": a built-in
/// one's name, or another problem's number.
std::optional<std::string> problem_in_path(const std::filesystem::path& source);

}  // namespace whywrong::cli
