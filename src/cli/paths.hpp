// Files as the command line names them.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>

#include "cli/command.hpp"
#include "problems/problem.hpp"

namespace whywrong::cli {

/// C:\Users\me and \\wsl$\Debian\home\me as WSL sees them; any other path as it is.
std::filesystem::path native_path(std::string_view typed);

/// Refuses, before any work is done, an output that cannot be written or that is one of `inputs`.
void guard_output(const std::filesystem::path& output,
                  std::span<const std::filesystem::path> inputs);

Parameter file_parameter();

/// The FILE argument: standard input when it is left out, or "-".
class InputFile {
 public:
  InputFile(const Arguments& arguments, Console& console);

  [[nodiscard]] NamedStream stream();

 private:
  std::ifstream file_;
  std::string name_ = "stdin";
};

}  // namespace whywrong::cli
