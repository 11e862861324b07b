#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace whywrong::check {

/// Calls `work(0)`, `work(1)`… below `count` on `jobs` threads, until one returns false or throws.
/// Indices start in order and every started call finishes, so the calls made are a prefix.
template <class Work>
void for_each_index(std::size_t count, unsigned jobs, const Work& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  std::exception_ptr failure;
  std::once_flag first_failure;

  const auto take_turns = [&] {
    try {
      while (!stopped) {
        const std::size_t index = next++;
        if (index >= count) return;
        if (!work(index)) stopped = true;
      }
    } catch (...) {
      stopped = true;
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
    }
  };

  {
    std::vector<std::jthread> others;
    for (std::size_t job = 1; job < jobs && job < count; ++job) others.emplace_back(take_turns);
    take_turns();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace whywrong::check
