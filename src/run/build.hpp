// From a source file, as its author saved it, to a program that runs.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "run/outcome.hpp"
#include "run/program.hpp"

namespace whywrong::run {

enum class Purpose {
  judged,     ///< With the contest judge's flags.
  helper,     ///< A generator, validator or checker: quick to compile rather than to run.
  sanitized,  ///< C or C++ with the sanitizers and the checked standard library.
};

struct Source {
  std::filesystem::path path;
  /// A name from the language table, or a tag such as "cpp14". Empty: go by the file.
  std::string language;
  Purpose purpose = Purpose::judged;
  /// Where to look for headers such as testlib.h.
  std::vector<std::filesystem::path> include_folders;
};

struct CompileError {
  std::string language;
  std::vector<Repair> repairs;
  std::string message;  ///< The compiler's, with the user's file name and lines.
  Text remark;          ///< Why the judge might see it otherwise; mostly empty.
};

/// Repairs a private copy and compiles it, or finds it in the cache. Safe from several threads
/// and processes at once. Throws Refusal for an unreadable file or an unknown language, and
/// NoVerdict, saying what to install, for a missing compiler.
std::variant<Program, CompileError> build(const Source& source);

/// Whether `build` knows the language that `tag` names or, if it is empty, that of `path`.
/// Reads no file.
bool is_supported(const std::filesystem::path& path, std::string_view tag = {});

/// The program for --command, a line for the shell. Throws Refusal if it names no program.
Program program_from_command(std::string_view command);

/// The statement's limits with the judge's allowance for the program's language.
Limits allowance(const Program& program, std::chrono::milliseconds time, int memory_mb);

/// $XDG_CACHE_HOME/whywrong or ~/.cache/whywrong, created if need be; where neither can be written,
/// a private folder among the temporary files.
std::filesystem::path cache_folder();

}  // namespace whywrong::run
