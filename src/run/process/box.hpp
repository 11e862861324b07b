// The tool's handle on one supervisor, in its sandbox if there can be one.
#pragma once

#include <sys/types.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/process/descriptor.hpp"
#include "run/process/protocol.hpp"
#include "run/process/sandbox.hpp"
#include "text/text.hpp"

namespace whywrong::run::process {

/// All that it takes to run one command any number of times.
struct Plan {
  Setup setup;
  View view;
  std::shared_ptr<const void> lease;  ///< Keeps the command's files in the cache.
};

/// For one thread at a time. Throws NoVerdict if the tool, not the program, fails; the box is of
/// no more use after that.
class Box {
 public:
  explicit Box(const Plan& plan);
  /// Returns once no process and no file of the box is left.
  ~Box();
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;

  Report run(std::string_view input, const Order& order);

  /// Makes the current or the next `run` throw. Any thread may call this.
  void interrupt();

  /// Why there is no sandbox; empty if there is one.
  [[nodiscard]] const Text& why_unconfined() const { return why_unconfined_; }

 private:
  void start(const Plan& plan);
  std::optional<std::string> try_to_start(std::vector<std::string> wrapper, const Setup& setup);
  void stop();

  Descriptor input_;
  Descriptor output_;
  Descriptor socket_;
  pid_t supervisor_ = 0;
  Text why_unconfined_;
};

}  // namespace whywrong::run::process
