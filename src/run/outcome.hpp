// The limits put on one run of a program, and how it went.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace whywrong::run {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

struct Limits {
  /// CPU time decides; a multiple of it in wall time stops a program that sleeps.
  std::chrono::milliseconds time{2000};
  std::size_t memory_bytes = 256 * megabyte;
  std::size_t output_bytes = 4 * megabyte;
};

enum class Ending { finished, crashed, time_limit, memory_limit, output_limit };

struct Outcome {
  Ending ending = Ending::finished;
  std::string output;  ///< Stdout as bytes, up to the limit.
  std::string errors;  ///< Stderr as bytes; of a long one, the start and the end.
  int exit_status = 0;
  int signal = 0;  ///< The signal that ended it, or 0.
  std::chrono::microseconds cpu_time{0};
  std::size_t peak_memory_bytes = 0;  ///< The program's own; 0 where a warm run cannot tell.
  bool warm = false;                  ///< Ran in a worker, not in a fresh process.
};

}  // namespace whywrong::run
