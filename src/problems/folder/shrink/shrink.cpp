#include "problems/folder/shrink/shrink.hpp"

#include <array>

#include "problems/folder/shrink/passes.hpp"

namespace whywrong::folder::shrink {

std::string minimize(std::string failing, Oracle& oracle) {
  constexpr std::array passes = {drop_tests,           drop_counted_items,
                                 drop_uncounted_items, lower_numbers_in_bulk,
                                 lower_each_number,    level_letters};
  Reduction reduction(std::move(failing), oracle);
  for (bool changed = true; changed;) {
    const std::size_t steps = reduction.steps();
    for (const auto pass : passes) {
      const std::size_t size = reduction.best()->text().size();
      if (!reduction.exhausted()) pass(reduction);
      // After a big cut the earlier passes see more, and each of their tries is worth more.
      if (reduction.best()->text().size() < size / 2) break;
    }
    changed = reduction.steps() != steps;
  }
  return reduction.best()->text();
}

}  // namespace whywrong::folder::shrink
