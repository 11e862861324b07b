#include "run/process/meter.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "run/process/descriptor.hpp"
#include "run/process/family.hpp"

namespace whywrong::run::process {
namespace {

using namespace std::chrono_literals;

// Wall time is counted in two ways, so that a sleeper is stopped soon, but a program that only
// waits for a processor on a busy machine is not.
constexpr int limits_asleep = 2;
constexpr int limits_in_all = 30;
constexpr auto grace_in_all = 10s;

std::chrono::milliseconds look_interval() {
  // Outside the sandbox a look reads through every process of the machine.
  static const auto interval = heads_namespace() ? 10ms : 40ms;
  return interval;
}

}  // namespace

Meter::Meter(const Setup& setup, std::chrono::milliseconds time, std::size_t output_bytes)
    : resident_bytes_(setup.bounds.resident_bytes), output_bytes_(output_bytes), time_(time) {
  if (!setup.warm) cpu_before_ = 0us;
}

std::chrono::milliseconds Meter::until_next_look() const {
  const auto left = last_look_ + look_interval() - Clock::now();
  return std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(left));
}

std::optional<Ending> Meter::look() {
  if (until_next_look() > 0ms) return std::nullopt;
  const Family family;
  if (!cpu_before_) cpu_before_ = family.cpu_time();
  cpu_time_ = std::max(cpu_time_, family.cpu_time() - *cpu_before_);
  peak_bytes_ = std::max(peak_bytes_, family.largest_resident_bytes());
  const Clock::time_point now = Clock::now();
  if (family.asleep()) slept_ += std::min<Clock::duration>(now - last_look_, 2 * look_interval());
  last_look_ = now;
  out_of_wall_time_ =
      slept_ > limits_asleep * time_ || now - start_ > limits_in_all * time_ + grace_in_all;

  Outcome so_far;
  judge(so_far);
  if (so_far.ending == Ending::finished) return std::nullopt;
  return so_far.ending;
}

void Meter::judge(Outcome& outcome) const {
  outcome.cpu_time = std::max(outcome.cpu_time, cpu_time_);
  outcome.peak_memory_bytes = std::max(outcome.peak_memory_bytes, peak_bytes_);
  if (size_of(STDOUT_FILENO) > output_bytes_ || outcome.signal == SIGXFSZ) {
    outcome.ending = Ending::output_limit;
  } else if (outcome.peak_memory_bytes > resident_bytes_) {
    outcome.ending = Ending::memory_limit;
  } else if (outcome.cpu_time > time_ || out_of_wall_time_) {
    outcome.ending = Ending::time_limit;
  } else if (outcome.exit_status != 0 || outcome.signal != 0) {
    outcome.ending = Ending::crashed;
  }
}

}  // namespace whywrong::run::process
