#include "check/search.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "check/parallel.hpp"

namespace whywrong::check {
namespace {

// Takes results in any order and counts them in the plan's.
class Ledger {
 public:
  Ledger(const Plan& plan, bool will_explain) : plan_(plan), will_explain_(will_explain) {
    search_.totals.planned = plan.size;
  }

  // Returns whether the search should go on.
  bool enter(std::size_t index, std::optional<Observation> result) {
    // A pass may wait here behind a slow run, and its input may be megabytes long.
    if (result && !result->failed() && !will_explain_) result = Observation();
    const std::scoped_lock lock(mutex_);
    early_.emplace(index, std::move(result));
    while (!has_enough() && early_.contains(counted_)) {
      if (auto next = std::move(early_.extract(counted_).mapped())) count(std::move(*next));
      ++counted_;
    }
    return !has_enough();
  }

  Search close() && {
    search_.totals.complete = has_enough() || counted_ == plan_.size;
    return std::move(search_);
  }

 private:
  static constexpr std::size_t most_kept_bytes = 24 * run::megabyte;
  static constexpr std::size_t enough_costly_failures = 12;
  static constexpr std::size_t enough_to_shrink_from = 40;
  static constexpr std::size_t inputs_to_shrink_from = 300;
  static constexpr std::size_t inputs_to_explain_from = 5000;

  [[nodiscard]] bool has_enough() const {
    const std::size_t failures = search_.totals.failures;
    if (failures == 0) return false;
    if (costly_failures_ >= enough_costly_failures) return true;
    if (will_explain_) return counted_ >= inputs_to_explain_from;
    // Debug lines alone end nothing: the line after them may yet be wrong.
    return faults_ >= enough_to_shrink_from || (faults_ > 0 && counted_ >= inputs_to_shrink_from);
  }

  void count(Observation seen) {
    SearchTotals& totals = search_.totals;
    ++totals.inputs;
    if (seen.failed() && totals.failures++ == 0)
      totals.first_failing_bytes = seen.given.input.size();
    if (seen.faulty()) ++faults_;
    if (is_costly(seen.verdict)) ++costly_failures_;
    keep(std::move(seen));
  }

  void keep(Observation seen) {
    if (!seen.failed() && !will_explain_) return;
    const std::size_t bytes = sizeof seen + seen.given.input.size() + seen.given.answer.size() +
                              seen.outcome.output.size() + seen.outcome.errors.size();
    const bool first_of_kind = seen.faulty() ? faults_ == 1 : search_.totals.failures == 1;
    const std::size_t room = seen.faulty() ? most_kept_bytes : most_kept_bytes / 2;
    if (kept_bytes_ + bytes > room && !(seen.failed() && first_of_kind)) return;
    kept_bytes_ += bytes;
    search_.seen.push_back(std::move(seen));
  }

  const Plan& plan_;
  bool will_explain_;
  std::mutex mutex_;
  std::map<std::size_t, std::optional<Observation>> early_;
  std::size_t counted_ = 0;
  std::size_t faults_ = 0;
  std::size_t costly_failures_ = 0;
  std::size_t kept_bytes_ = 0;
  Search search_;
};

// Twice near the start: a worker may not suit the program at all, or leak from run to run.
bool is_audited(std::size_t index) {
  constexpr std::size_t period = 1000;
  return index == 20 || index % period == 0;
}

std::optional<Observation> try_planned(Judge& judge, const Plan& plan, std::size_t index) {
  const std::optional<Case> given = plan.make(index);
  if (!given) return std::nullopt;
  if (given->heavy && judge.has_timed_out()) return std::nullopt;  // It would cost a whole limit.
  Observation seen = judge.observe(*given);
  if (is_audited(index)) judge.audit(seen);
  return abridged(std::move(seen));
}

}  // namespace

Search search(Judge& judge, const Plan& plan, std::chrono::duration<double> time,
              Listener& listener) {
  const Text activity = say("Searching", "반례 찾는 중");
  const auto start = std::chrono::steady_clock::now();
  Ledger ledger(plan, judge.problem().rulebook() != nullptr);
  for_each_index(plan.size, judge.jobs(), [&](std::size_t index) {
    if (index >= plan.essential && std::chrono::steady_clock::now() - start > time) return false;
    listener.progress(activity, index, plan.size);
    return ledger.enter(index, try_planned(judge, plan, index));
  });
  return std::move(ledger).close();
}

}  // namespace whywrong::check
