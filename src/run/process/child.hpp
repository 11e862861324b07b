// A process that a supervisor has started, and the waiting for it.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "run/outcome.hpp"
#include "run/process/descriptor.hpp"
#include "run/process/excerpt.hpp"
#include "run/process/meter.hpp"
#include "run/process/protocol.hpp"

namespace whywrong::run::process {

/// Thrown when the tool has gone, or the supervisor is told to stop.
struct Dismissed {};

/// Waits until the tool has sent something or has gone. May throw Dismissed.
void await_tool();

/// One at a time: its end is the end of the supervisor's whole family.
class Child {
 public:
  /// `handed` become its descriptors 3, 4 and so on.
  Child(const Setup& setup, const Order& order, std::vector<int> handed = {});
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Waits until the process has ended or `awaited` can be read; true in the second case. Kills
  /// the process if it breaks a limit. May throw Dismissed.
  bool watch(Meter& meter, int awaited = -1);

  /// How it ended, once it has. The meter has yet to judge it.
  [[nodiscard]] const std::optional<Outcome>& end() const { return end_; }

  /// What it has written to stderr since the last call.
  std::string take_errors();

  [[nodiscard]] pid_t id() const { return id_; }

 private:
  bool read_errors();
  void reap(int options);
  void stop();

  pid_t id_ = 0;
  Descriptor error_pipe_;
  Excerpt errors_;
  std::optional<Outcome> end_;
};

}  // namespace whywrong::run::process
