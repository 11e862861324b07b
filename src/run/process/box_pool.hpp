// Boxes of one plan, as many as there have been runs at the same time.
#pragma once

#include <memory>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

#include "run/process/box.hpp"
#include "text/listener.hpp"

namespace whywrong::run::process {

/// Thread-safe.
class BoxPool {
 public:
  /// `listener` hears if there is no sandbox, unless another pool has said so before.
  BoxPool(Plan plan, Listener& listener) : plan_(std::move(plan)), listener_(listener) {}

  Report run(std::string_view input, const Order& order);

  /// Ends the boxes that are not in use.
  void release_idle();

 private:
  std::unique_ptr<Box> take();

  Plan plan_;
  Listener& listener_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Box>> idle_;
};

}  // namespace whywrong::run::process
