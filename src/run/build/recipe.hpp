// The ways from a repaired source to something that runs. Each row of the language table names one.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "run/build.hpp"
#include "run/build/compile.hpp"
#include "run/repair/draft.hpp"

namespace whywrong::run {

struct Language;

struct Order {
  const Source& source;
  const Language& language;
  const Toolchain& toolchain;
  const Draft& draft;
};

struct Built {
  Compiled compiled;
  std::string copy_name;        ///< The source's name in the build folder.
  std::string text;             ///< The draft's, unless the compiler called for more repairs.
  std::vector<Repair> repairs;  ///< Likewise.
  Text remark;                  ///< As in CompileError.

  // As in Program, with "{}" in `target` for the build folder.
  Words launcher;
  Words target;
  std::vector<std::filesystem::path> readable;
  bool has_fork_server = false;
};

/// Gives the tool the row's flags and the source. It must leave a binary called Main or, for a
/// language that it goes on to interpret, just check the syntax.
Built build_plainly(const Order& order);

/// Tries the judge's other standards, and renames clashing globals, before it gives up.
Built build_with_gcc(const Order& order);

Built build_java(const Order& order);
Built build_kotlin(const Order& order);

}  // namespace whywrong::run
