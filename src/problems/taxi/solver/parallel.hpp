#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace whywrong::taxi {

/// Calls `work(thread, index)` for each index below `count`, on so many `threads`, the caller's
/// being thread 0. Where the system has no thread to spare, the caller's does the work.
template <class Work>
void in_parallel(std::size_t threads, std::size_t count, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&](std::size_t thread) {
    for (std::size_t index = next++; index < count; index = next++) work(thread, index);
  };
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, take_turns, thread));
  }
  take_turns(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace whywrong::taxi
