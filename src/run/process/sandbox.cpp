#include "run/process/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <sstream>
#include <system_error>

namespace whywrong::run::process {
namespace {

namespace fs = std::filesystem;
using Options = std::vector<std::string>;

constexpr std::array system_folders = {"/usr", "/etc",   "/bin",   "/sbin",
                                       "/lib", "/lib32", "/lib64", "/libx32"};

void add(Options& options, std::initializer_list<std::string> words) {
  options.insert(options.end(), words);
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

/// Each path as it is named and as it really is, without those that another one covers.
std::vector<fs::path> folders_to_show(const std::vector<fs::path>& readable) {
  std::set<fs::path> wanted(system_folders.begin(), system_folders.end());
  for (const fs::path& path : readable) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (!error) wanted.insert({real, (fs::absolute(path) / "").lexically_normal().parent_path()});
  }
  std::vector<fs::path> shown;
  for (const fs::path& path : wanted) {
    if (shown.empty() || !lies_within(path, shown.back())) shown.push_back(path);
  }
  return shown;
}

void add_memory_folder(Options& options, const char* path, std::optional<std::size_t> bytes) {
  if (bytes) add(options, {"--size", std::to_string(*bytes)});
  add(options, {"--tmpfs", path});
}

/// Where a command such as `go run` expects to be able to write.
std::set<fs::path> places_to_write(const fs::path& users_folder) {
  std::set<fs::path> places = {users_folder, "/tmp"};
  std::error_code error;
  const char* home = std::getenv("HOME");
  if (home != nullptr && fs::is_directory(home, error)) places.insert(fs::canonical(home, error));
  return places;
}

Options options_for(const View& view, std::optional<std::size_t> scratch_bytes,
                    const std::set<fs::path>& overlaid = {}) {
  // Root would keep its capabilities, and could mount its way out.
  Options options = {"--unshare-all", "--as-pid-1", "--cap-drop", "ALL"};
  if (view.users_folder) {
    add(options, {"--ro-bind", "/", "/"});
    for (const fs::path& folder : overlaid) {
      add(options, {"--overlay-src", folder, "--tmp-overlay", folder});
    }
  } else {
    if (view.writable) add_memory_folder(options, "/tmp", scratch_bytes);
    for (const fs::path& path : folders_to_show(view.readable)) {
      add(options, {"--ro-bind-try", path, path});
    }
    if (view.writable) add(options, {"--bind", *view.writable, *view.writable});
  }
  add(options, {"--proc", "/proc", "--dev", "/dev"});
  add_memory_folder(options, sandbox_scratch, scratch_bytes);
  add(options, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"});
  return options;
}

}  // namespace

std::optional<fs::path> find_bubblewrap() {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/usr/bin" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path(folder) / "bwrap";
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  return std::nullopt;
}

std::vector<Options> sandbox_options(const View& view, std::size_t scratch_bytes) {
  std::vector<Options> choices;
  if (view.users_folder) {
    // An overlay takes writes and discards them. A folder with mounts below it cannot have one.
    choices.push_back(options_for(view, scratch_bytes, places_to_write(*view.users_folder)));
    choices.push_back(options_for(view, scratch_bytes, {*view.users_folder}));
  }
  choices.push_back(options_for(view, scratch_bytes));
  choices.push_back(options_for(view, std::nullopt));
  return choices;
}

}  // namespace whywrong::run::process
