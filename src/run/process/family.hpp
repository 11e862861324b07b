// All the processes below a supervisor. It adopts orphans, so none can leave the family.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <vector>

namespace whywrong::run::process {

/// The descendants of this process at one moment.
class Family {
 public:
  Family();

  /// Of the living, and of the children that they have waited for.
  [[nodiscard]] std::chrono::microseconds cpu_time() const;
  [[nodiscard]] std::size_t largest_resident_bytes() const;
  /// No thread is running, or waiting for a processor or a disk.
  [[nodiscard]] bool asleep() const;

  struct Member {
    pid_t id = 0;
    pid_t parent = 0;
    char state = '?';
    long cpu_ticks = 0;
    long resident_pages = 0;
  };

  void kill_all() const;

 private:
  std::vector<Member> members_;
};

/// This process heads a process namespace of its own, as it does in the sandbox.
bool heads_namespace();

/// Kills and reaps every descendant. Costs one system call if there is none.
void end_family();

}  // namespace whywrong::run::process
