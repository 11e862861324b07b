#include "problems/ladder/shrink.hpp"

#include <algorithm>

#include "problems/ladder/sticks.hpp"

namespace whywrong::ladder {
namespace {

/// With more floors, a pass over single sticks would cost thousands of runs and tell nothing.
constexpr std::size_t floors_worth_tuning = 30;

void drop_floors(Shrinker<Input>& shrinker) {
  // A failure that needs thousands of floors loses them in a few long stretches or not at all.
  int misses_left = 60;
  drop_stretches(shrinker.best().sticks.size(), [&](std::size_t first, std::size_t count) {
    if (misses_left <= 0 && shrinker.best().sticks.size() > floors_worth_tuning) return false;
    if (shrinker.attempt_edit([&](Input& input) { erase_stretch(input.sticks, first, count); })) {
      return true;
    }
    --misses_left;
    return false;
  });
}

void scale_down(Shrinker<Input>& shrinker) {
  const auto halve = [](Input& input) {
    const auto half = [](int length) { return (length / unit + 1) / 2 * unit; };
    input.width = half(input.width);
    for (Stick& stick : input.sticks) stick.length = half(stick.length);
  };
  while (shrinker.attempt_edit(halve)) {
  }
}

// Long sticks are shortened with the shaft if need be, so that what touched still touches.
void narrow_shaft(Shrinker<Input>& shrinker) {
  lower_by_halves(shrinker.best().width / unit - 1, [&](std::int64_t units) {
    const int cut = static_cast<int>(units) * unit;
    const auto walls_only = [cut](Input& input) { set_width(input, input.width - cut); };
    const auto sticks_too = [cut](Input& input) {
      for (Stick& stick : input.sticks) {
        if (2 * stick.length >= input.width) stick.length = std::max(unit, stick.length - cut);
      }
      set_width(input, input.width - cut);
    };
    return shrinker.attempt_edit(walls_only) || shrinker.attempt_edit(sticks_too);
  });
}

void simplify_sticks(Shrinker<Input>& shrinker) {
  shrinker.attempt_edit([](Input& input) { std::ranges::fill(input.sticks, Stick{}); });
  shrinker.attempt_edit([](Input& input) {
    for (Stick& stick : input.sticks) stick.length = unit;
  });
  shrinker.attempt_edit([](Input& input) {
    for (Stick& stick : input.sticks) stick.start = opposite(stick.start);
  });
  if (shrinker.best().sticks.size() > floors_worth_tuning) return;
  for (std::size_t floor = 0; floor < shrinker.best().sticks.size(); ++floor) {
    shrinker.attempt_edit([floor](Input& input) { input.sticks[floor].start = Wall::left; });
    lower_by_halves(shrinker.best().sticks[floor].length / unit - 1, [&](std::int64_t units) {
      return shrinker.attempt_edit(
          [&](Input& input) { input.sticks[floor].length -= static_cast<int>(units) * unit; });
    });
  }
}

}  // namespace

void reduce(Shrinker<Input>& shrinker) {
  drop_floors(shrinker);
  scale_down(shrinker);
  narrow_shaft(shrinker);
  simplify_sticks(shrinker);
}

}  // namespace whywrong::ladder
