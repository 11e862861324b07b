// Times whole processes, from spawn to exit. Throws std::runtime_error if one fails.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace whywrong::bench {

/// A scratch file, removed at the end of its scope.
class InputFile {
 public:
  /// `make` runs in a child: a program inherits its parent's peak memory, so this one's stays low.
  explicit InputFile(const std::function<std::string()>& make);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct Job {
  std::vector<std::string> command;
  const InputFile& input;  ///< Its standard input.
};

struct Timing {
  double seconds = 0;  ///< On the wall clock; the median of the rounds.
  double peak_mb = 0;
  std::string output;
};

/// Runs the jobs in turn, `rounds` times over, so that a busy moment slows all of them alike.
std::vector<Timing> race(const std::vector<Job>& jobs, int rounds);

/// Keeps this process and its children on at most so many processors.
void keep_to_processors(int count);

}  // namespace whywrong::bench
