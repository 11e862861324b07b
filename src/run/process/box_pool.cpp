#include "run/process/box_pool.hpp"

#include <atomic>

namespace whywrong::run::process {

Report BoxPool::run(std::string_view input, const Order& order) {
  std::unique_ptr<Box> box = take();
  Report report = box->run(input, order);
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(box));
  return report;
}

void BoxPool::release_idle() {
  const std::lock_guard lock(mutex_);
  idle_.clear();
}

std::unique_ptr<Box> BoxPool::take() {
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    std::unique_ptr<Box> box = std::move(idle_.back());
    idle_.pop_back();
    return box;
  }
  auto box = std::make_unique<Box>(plan_);
  static std::atomic<bool> said = false;
  if (!box->why_unconfined().empty() && !said.exchange(true)) {
    listener_.note(
        say("running without a sandbox, so programs can reach your files and the network ({})",
            "샌드박스 없이 실행하므로 프로그램이 내 파일과 네트워크에 접근할 수 있습니다 ({})",
            box->why_unconfined()));
  }
  return box;
}

}  // namespace whywrong::run::process
