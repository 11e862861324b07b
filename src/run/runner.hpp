// Runs one program on many inputs, within limits, leaving nothing behind.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/outcome.hpp"
#include "run/program.hpp"
#include "text/listener.hpp"

namespace whywrong::run {

/// A file put into the program's working folder for one run.
struct ScratchFile {
  std::string name;
  std::string_view content;
};

struct Request {
  std::string_view input;
  std::vector<std::string> arguments;
  std::vector<ScratchFile> files;
  /// A shorter time limit for this run.
  std::optional<std::chrono::milliseconds> time;
  /// Use a fresh process, as the judge would, whatever workers there are.
  bool cold = false;
  /// Another output limit for this run, larger or smaller.
  std::optional<std::size_t> output_bytes;
};

/// Thread-safe: each concurrent call of `run` gets a worker of its own, started on first need.
class Runner {
 public:
  /// `listener` must outlive the runner; it hears when the sandbox or a worker cannot be used.
  Runner(Program program, Limits limits, Listener& listener);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// Throws NoVerdict if the tool, not the program, fails. A warm outcome is only a prediction
  /// of the cold one: confirm it before it counts against the program.
  Outcome run(const Request& request);

  /// Runs everything cold from now on.
  void go_cold();

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace whywrong::run
