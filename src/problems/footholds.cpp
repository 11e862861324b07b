#include "problems/footholds.hpp"

#include <algorithm>
#include <utility>

#include "problems/shrinker.hpp"

namespace whywrong {

void Footholds::add(std::string input, SituationSet situations) {
  constexpr int most_of_a_kind = 2;
  const std::size_t numbers = bulk_of(input).numbers;
  int of_this_kind = 0;
  for (const Foothold& kept : footholds_) {
    if (kept.numbers != numbers || kept.situations != situations) continue;
    if (kept.input == input || ++of_this_kind == most_of_a_kind) return;
  }
  footholds_.push_back({std::move(input), numbers, situations});
}

std::vector<std::string_view> Footholds::shorter_than(std::size_t numbers,
                                                      SituationSet wanted) const {
  constexpr std::size_t most_alike = 100;
  constexpr std::size_t most_offered = 150;
  std::vector<const Foothold*> shorter;
  for (const Foothold& foothold : footholds_) {
    if (foothold.numbers < numbers) shorter.push_back(&foothold);
  }
  std::ranges::stable_sort(shorter, {}, [wanted](const Foothold* each) {
    // Lacking a situation counts double, since the fault may need it.
    return 2 * (wanted & ~each->situations).count() + (each->situations & ~wanted).count();
  });

  // The very shortest are few, and may show the fault through some other situation.
  std::size_t fewest = numbers;
  for (const Foothold* each : shorter) fewest = std::min(fewest, each->numbers);
  std::vector<std::string_view> inputs;
  for (const Foothold* each : shorter) {
    const std::size_t room = each->numbers == fewest ? most_offered : most_alike;
    if (inputs.size() < room) inputs.emplace_back(each->input);
  }
  return inputs;
}

}  // namespace whywrong
