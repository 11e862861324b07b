// Holds a running program against its limits.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "run/outcome.hpp"
#include "run/process/protocol.hpp"

namespace whywrong::run::process {

/// Measures one run by looking at the whole family every few milliseconds. A run that ends before
/// the first look costs nothing.
class Meter {
 public:
  /// For a warm worker, what the family has used before does not count.
  Meter(const Setup& setup, std::chrono::milliseconds time, std::size_t output_bytes);

  [[nodiscard]] std::chrono::milliseconds until_next_look() const;

  /// Looks, if it is time to, and gives the limit that the program has broken.
  std::optional<Ending> look();

  /// Completes the figures of a run that is over, and sets its ending by them.
  void judge(Outcome& outcome) const;

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t resident_bytes_;
  std::size_t output_bytes_;
  std::chrono::milliseconds time_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_look_ = start_;
  std::optional<std::chrono::microseconds> cpu_before_;
  std::chrono::microseconds cpu_time_{0};
  std::size_t peak_bytes_ = 0;
  Clock::duration slept_{0};
  bool out_of_wall_time_ = false;
};

}  // namespace whywrong::run::process
