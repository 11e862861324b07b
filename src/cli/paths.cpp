#include "cli/paths.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <iostream>

#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::cli {

namespace fs = std::filesystem;

fs::path native_path(std::string_view typed) {
  std::string path(typed);
  std::ranges::replace(path, '\\', '/');
  const bool on_drive = path.size() > 2 && path.compare(1, 2, ":/") == 0 &&
                        std::isalpha(static_cast<unsigned char>(path[0])) != 0;
  const bool on_share = path.starts_with("//wsl$/") || path.starts_with("//wsl.localhost/");
  std::error_code ignored;
  if ((!on_drive && !on_share) || fs::exists(typed, ignored)) return typed;

  if (on_drive) return fmt::format("/mnt/{:c}{}", std::tolower(path[0]), path.substr(2));
  const std::size_t distribution = path.find('/', 2) + 1;
  return path.substr(std::min(path.size(), path.find('/', distribution)));
}

void guard_output(const fs::path& output, std::span<const fs::path> inputs) {
  std::error_code ignored;
  const auto refuse = [&](const Text& cause) {
    throw Refusal(
        say("cannot write {}: {}", "{} 파일을 쓸 수 없습니다: {}", output.string(), cause));
  };
  if (!output.has_filename() || fs::is_directory(output, ignored)) {
    refuse(say("a file name is needed, not a folder", "폴더가 아니라 파일 이름이 필요합니다"));
  }
  if (output.has_parent_path() && !fs::is_directory(output.parent_path(), ignored)) {
    refuse(say("its folder does not exist", "그런 폴더가 없습니다"));
  }
  for (const fs::path& input : inputs) {
    if (fs::is_regular_file(output, ignored) && fs::equivalent(output, input, ignored)) {
      refuse(say("this command reads that file", "이 명령이 읽는 파일입니다"));
    }
  }
}

Parameter file_parameter() {
  return {
      "FILE", "",
      say("The input; standard input if left out, or -", "입력 파일. 생략하거나 -이면 표준 입력")};
}

InputFile::InputFile(const Arguments& arguments, Console& console) {
  if (const auto path = arguments.path("FILE"); path && *path != "-") {
    file_ = open_file(*path);
    name_ = path->string();
  } else if (isatty(STDIN_FILENO) != 0) {
    console.note(say("paste the input, then press Enter and Ctrl-D",
                     "입력을 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요"));
  }
}

NamedStream InputFile::stream() {
  return {file_.is_open() ? file_ : std::cin, name_};
}

}  // namespace whywrong::cli
