#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "text/display.hpp"
#include "text/error.hpp"

namespace whywrong::cli {
namespace {

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_steerable(int descriptor) {
  return isatty(descriptor) != 0 && setting("TERM") != "dumb";
}

std::string progress_bar(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 20;
  if (total == 0) return done == 0 ? "" : with_commas(done);
  const std::string filled(std::min(width, width * done / total), '#');
  return fmt::format("[{:.<{}}] {}/{}", filled, width, with_commas(done), with_commas(total));
}

}  // namespace

Locale choose_locale(std::span<const std::string> arguments) {
  std::string_view choice;
  for (const char* name : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    if (!setting(name).empty()) choice = setting(name);
  }
  std::string_view previous;
  for (const std::string_view argument : arguments) {
    if (std::exchange(previous, argument) == "--lang") choice = argument;
    if (argument.starts_with("--lang=")) choice = argument.substr(argument.find('=') + 1);
  }
  return choice.substr(0, choice.find_first_of("_.-")) == "ko" ? Locale::korean : Locale::english;
}

void Console::note(const Text& remark) {
  tell(say("note", "참고"), remark);
}

void Console::error(const Text& reason) {
  tell(say("error", "오류"), reason);
}

void Console::progress(const Text& activity, std::size_t done, std::size_t total) {
  static const bool wanted = is_steerable(STDERR_FILENO);
  if (!wanted) return;

  // A count waits its turn, so that quick work shows none. A wait with no count is told at once.
  constexpr std::chrono::milliseconds period{100};
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < period && (done > 0 || total > 0)) return;
  last_progress_ = now;
  progress_shown_ = true;
  std::fputs(fmt::format("\r{}… {}\x1b[K", words(activity), progress_bar(done, total)).c_str(),
             stderr);
}

void Console::print(std::string_view result) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  std::fwrite(result.data(), 1, result.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw NoVerdict(say("cannot write to stdout: {}", "표준 출력에 쓸 수 없습니다: {}",
                        std::string(std::strerror(errno))));
  }
}

bool Console::has_colour() {
  return is_steerable(STDOUT_FILENO) && setting("NO_COLOR").empty();
}

std::size_t Console::columns() {
  constexpr std::size_t narrowest = 40;
  constexpr std::size_t widest_readable = 100;
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return widest_readable;
  return std::clamp<std::size_t>(window.ws_col, narrowest, widest_readable);
}

void Console::tell(const Text& label, const Text& message) {
  const std::scoped_lock lock(mutex_);
  wipe_progress();
  std::fputs(fmt::format("{}: {}\n", words(label), printable(words(message))).c_str(), stderr);
}

void Console::wipe_progress() {
  if (std::exchange(progress_shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace whywrong::cli
