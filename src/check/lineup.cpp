#include "check/lineup.hpp"

#include <algorithm>
#include <utility>

#include "run/outcome.hpp"

namespace whywrong::check {

Plan line_up(std::vector<Case> first, Plan plan, std::optional<std::size_t> runs) {
  std::size_t size = first.size() + plan.size;
  if (runs) size = std::max(first.size(), plan.endless ? *runs : std::min(*runs, size));
  const std::size_t essential = std::min(size, first.size() + plan.essential);
  const auto make = [first = std::move(first), rest = std::move(plan.make)](std::size_t index) {
    return index < first.size() ? first[index] : rest(index - first.size());
  };
  return {.size = size, .essential = essential, .endless = plan.endless, .make = make};
}

Plan made_ahead(Plan plan, const std::function<bool()>& there_is_time) {
  constexpr std::size_t most_bytes = 8 * run::megabyte;
  std::vector<std::optional<Case>> ready;
  std::size_t bytes = 0;
  while (ready.size() < plan.size && bytes < most_bytes && there_is_time()) {
    const std::optional<Case>& given = ready.emplace_back(plan.make(ready.size()));
    bytes += sizeof given + (given ? given->input.size() + given->answer.size() : 0);
  }
  plan.make = [ready = std::move(ready), make = std::move(plan.make)](std::size_t index) {
    return index < ready.size() ? ready[index] : make(index);
  };
  return plan;
}

}  // namespace whywrong::check
