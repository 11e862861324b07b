#include "problems/folder/archive.hpp"

#include "text/display.hpp"
#include "text/error.hpp"

namespace whywrong::folder {
namespace {

namespace fs = std::filesystem;

bool has_testlib(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_regular_file(folder / "testlib.h", ignored);
}

fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

std::optional<fs::path> testlib_of_clone_around(fs::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    fs::path bundled = folder / "third_party/testlib";
    if (has_testlib(bundled)) return bundled;
  }
  return std::nullopt;
}

}  // namespace

std::optional<fs::path> find_in_archive(const fs::path& archive, std::string_view name) {
  std::error_code ignored;
  if (!fs::is_directory(archive, ignored)) {
    throw Refusal(say("the archive {} is not a folder. To get a clone: {}",
                      "아카이브 경로가 폴더가 아닙니다: {}. 내려받는 명령: {}",
                      printable(archive.string()), clone_command));
  }
  for (const char* shelf : {"testcase/boj", "testcase", "boj", ""}) {
    fs::path folder = archive / shelf / name;
    if (fs::is_directory(folder, ignored)) return folder;
  }
  return std::nullopt;
}

std::optional<fs::path> find_testlib(const fs::path& source,
                                     const std::optional<fs::path>& archive) {
  fs::path beside = real_path(fs::absolute(source).parent_path());
  if (has_testlib(beside)) return beside;
  if (auto bundled = testlib_of_clone_around(beside)) return bundled;
  return archive ? testlib_of_clone_around(real_path(*archive)) : std::nullopt;
}

}  // namespace whywrong::folder
