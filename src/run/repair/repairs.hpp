// The repairs that make a source, as its author saved it, into what the judge would need.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "run/program.hpp"
#include "run/repair/draft.hpp"

namespace whywrong::run {

struct SavedText {
  std::string text;  ///< UTF-8, with \n for every line break.
  std::vector<Repair> repairs;
};

SavedText decode_source(std::string_view bytes);

// What a source needs in order to compile and start.
void repair_odd_spaces(Draft& draft);
void repair_c_form(Draft& draft);
void repair_java_form(Draft& draft);
void repair_kotlin_form(Draft& draft);
void repair_python_form(Draft& draft);
void repair_javascript_form(Draft& draft);

// From the files on its author's disk to the standard streams.
void redirect_c_files(Draft& draft);
void redirect_jvm_files(Draft& draft);
void redirect_python_files(Draft& draft);
void redirect_javascript_files(Draft& draft);
void redirect_rust_files(Draft& draft);

/// The names that GCC's `messages` say are declared twice, as by a global `time` and <ctime>.
std::set<std::string> clashing_names(std::string_view messages);
void rename_globals(Draft& draft, const std::set<std::string>& names);

/// For a Kotlin compiler older than the judge's. Not a repair, since the judge needs none.
std::string without_trailing_commas(const Draft& draft);

/// What the JVM must start, and what javac wants the file to be called, without ".java".
struct EntryPoint {
  std::string main_class = "Main";
  std::string file_stem = "Main";
};

EntryPoint java_entry_point(const Draft& draft);
EntryPoint kotlin_entry_point(const Draft& draft);

// Shared by the languages' rules.
Repair input_file_repair();
Repair output_file_repair();

/// Whether the code at `index` stands under an `if` that asks for the judge or for the file's
/// existence, and so is harmless as it is.
bool is_guarded(const Draft& draft, std::size_t index);

/// Whether `path` is a file of the author's: neither a standard stream nor a command-line argument.
bool is_own_file(const Draft& draft, Span path);

}  // namespace whywrong::run
