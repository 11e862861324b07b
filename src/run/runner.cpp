#include "run/runner.hpp"

#include <algorithm>
#include <utility>

#include "run/process/box_pool.hpp"
#include "run/process/plan.hpp"

namespace whywrong::run {

class Runner::Pool {
 public:
  Pool(Program program, Limits limits, Listener& listener)
      : program_(std::move(program)),
        limits_(limits),
        cold_(process::plan_for(program_, limits_), listener) {}

  Outcome run(const Request& request) {
    Outcome outcome = cold_.run(request.input, order_for(request)).outcome;
    if (process::ran_out_of_memory(program_.runtime, outcome)) {
      outcome.ending = Ending::memory_limit;
    }
    return outcome;
  }

 private:
  [[nodiscard]] process::Order order_for(const Request& request) const {
    process::Order order = {.arguments = request.arguments,
                            .time = std::min(limits_.time, request.time.value_or(limits_.time))};
    for (const ScratchFile& file : request.files) {
      order.file_names.push_back(file.name);
      order.file_contents.emplace_back(file.content);
    }
    return order;
  }

  Program program_;
  Limits limits_;
  process::BoxPool cold_;
};

Runner::Runner(Program program, Limits limits, Listener& listener)
    : pool_(std::make_unique<Pool>(std::move(program), limits, listener)) {}

Runner::~Runner() = default;

Outcome Runner::run(const Request& request) {
  return pool_->run(request);
}

void Runner::go_cold() {}

}  // namespace whywrong::run
