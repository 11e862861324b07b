#include "check/evidence.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace whywrong::check {

Evidence::Evidence(Judge& judge, Observations seen, std::uint64_t seed, std::size_t most_runs,
                   Listener& listener)
    : judge_(judge),
      seen_(std::move(seen)),
      runs_left_(most_runs),
      listener_(listener),
      random_(~seed),
      other_plan_(judge.problem().plan(random_.next())) {
  for (const Observation& one : seen_) offered_.insert(one.given.input);
}

bool Evidence::failures_are_costly() const {
  return std::ranges::any_of(seen_, is_costly, &Observation::verdict);
}

std::vector<Case> Evidence::near_failures(std::size_t count, const Wanted& wanted) {
  std::vector<const Case*> failing;
  for (const Observation& one : seen_) {
    if (one.faulty()) failing.push_back(&one.given);
  }
  const auto is_heavy = [](const Case* given) { return given->heavy; };
  if (!std::ranges::all_of(failing, is_heavy)) std::erase_if(failing, is_heavy);

  return gather(count, wanted, [&] {
    const Case& origin = *random_.pick(failing);
    std::string input = rulebook().nearby(origin.input, random_);
    if (random_.percent(30)) input = rulebook().nearby(input, random_);
    std::string answer = rulebook().answer_with(input, {}).value();
    return Case{std::move(input), std::move(answer)};
  });
}

std::vector<Case> Evidence::unrelated(std::size_t count, const Wanted& wanted) {
  return gather(count, wanted, [this] { return other_plan_.make(drawn_from_plan_++); });
}

std::span<const Observation> Evidence::run(std::span<const Case> cases) {
  cases = cases.first(std::min(cases.size(), runs_left_));
  runs_left_ -= cases.size();
  listener_.progress(say("Looking for the cause", "원인 찾는 중"), seen_.size(), 0);
  Observations more = judge_.observe_all(cases);
  std::ranges::move(more, std::back_inserter(seen_));
  return std::span(seen_).last(cases.size());
}

std::vector<Case> Evidence::gather(std::size_t count, const Wanted& wanted,
                                   const std::function<std::optional<Case>()>& draw) {
  // Drawing costs a simulation and no run, so it can afford to be choosy. Large inputs are the
  // slow ones, so the bytes drawn are bounded too.
  constexpr std::size_t most_draws = 4000;
  constexpr std::size_t most_bytes = run::megabyte;

  std::vector<Case> cases;
  std::size_t bytes = 0;
  for (std::size_t draws = 0; draws < most_draws && bytes < most_bytes; ++draws) {
    if (cases.size() >= count) break;
    std::optional<Case> given = draw();
    if (!given || given->heavy) continue;
    bytes += given->input.size();
    if (offered_.contains(given->input) || !wanted(*given)) continue;
    offered_.insert(given->input);
    cases.push_back(std::move(*given));
  }
  return cases;
}

}  // namespace whywrong::check
