#include "problems/ladder/shapes.hpp"

#include <algorithm>

#include "problems/ladder/input.hpp"
#include "problems/ladder/sticks.hpp"

namespace whywrong::ladder {
namespace {

constexpr ScaleRanges floor_counts = {{{2, 4}, {3, 9}, {8, 40}, {2, 30}}};
constexpr ScaleRanges width_units = {{{1, 8}, {3, 20}, {5, 150}, {1'500, 1'500}}};

Input shaft(Random& random, int floors, int width) {
  Input input{.width = width};
  for (int floor = 0; floor < floors; ++floor) {
    input.sticks.push_back({even_length(random, unit, width), any_wall(random)});
  }
  return input;
}

Input any_sticks(Random& random, Scale scale) {
  const int floors = at_scale(random, scale, floor_counts);
  return shaft(random, floors, unit * at_scale(random, scale, width_units));
}

/// Makes the climber wait below `floor`, counted from 0, if the shaft is wide enough.
void open_gap(Input& input, Random& random, std::size_t floor) {
  Stick& lower = input.sticks[floor - 1];
  lower.length = even_length(random, unit, input.width / 3);
  input.sticks[floor] = {even_length(random, unit, input.width / 3), opposite(lower.start)};
}

Input short_sticks(Random& random, Scale scale) {
  Input input = any_sticks(random, scale);
  for (Stick& stick : input.sticks) stick.length = even_length(random, unit, input.width / 2);
  return input;
}

Input no_wait(Random& random, Scale scale) {
  Input input = any_sticks(random, scale);
  for (std::size_t floor = 1; floor < input.sticks.size(); ++floor) {
    const Stick& lower = input.sticks[floor - 1];
    Stick& upper = input.sticks[floor];
    if (upper.start == lower.start) continue;
    upper.length = std::max(upper.length, input.width - lower.length);
  }
  return input;
}

Input touching(Random& random, Scale scale) {
  Input input = any_sticks(random, scale);
  for (std::size_t floor = 1; floor < input.sticks.size(); ++floor) {
    const Stick& lower = input.sticks[floor - 1];
    const int gap = random.percent(70) ? 0 : unit;
    input.sticks[floor] = {std::max(unit, input.width - lower.length - gap), opposite(lower.start)};
  }
  return input;
}

Input one_gap(Random& random, Scale scale) {
  Input input = no_wait(random, scale);
  const std::size_t top = input.sticks.size() - 1;
  open_gap(input, random, random.pick(std::array{std::size_t{1}, top, 1 + random.below(top)}));
  return input;
}

// The wait at the bottom lets the short sticks drift clear of the walls, into the long ones.
Input nested(Random& random, Scale scale) {
  Input input = any_sticks(random, scale);
  if (input.sticks.size() < 4) input.sticks.resize(4);
  open_gap(input, random, 1);
  for (std::size_t floor = 2; floor < input.sticks.size(); ++floor) {
    input.sticks[floor].length = floor % 2 == 0
                                     ? even_length(random, input.width * 2 / 3, input.width)
                                     : even_length(random, unit, input.width / 4);
  }
  return input;
}

Input with_full_width(Random& random, Scale scale) {
  Input input = short_sticks(random, scale);
  do {
    random.place_in(input.sticks)->length = input.width;
  } while (random.percent(35));
  return input;
}

// Each pair of sticks is a little shorter than the one below, so the climber waits again and again.
void taper(Input& input, Random& random) {
  const int floors = static_cast<int>(input.sticks.size());
  Wall wall = any_wall(random);
  for (int floor = 0; floor < floors; ++floor) {
    const int length = input.width / 2 * (floors - floor) / floors;
    input.sticks[floor] = {even_length(random, length - unit, length), wall};
    wall = opposite(wall);
  }
}

Input tapering(Random& random, Scale scale) {
  Input input = any_sticks(random, scale);
  taper(input, random);
  return input;
}

// There are few inputs of so few floors, so most come from the widest range.
Input few_floors(Random& random, Scale scale) {
  const int floors = random.between(1, 2);
  const int most = scale == Scale::tiny ? 6 * unit : contest_limits.width;
  return shaft(random, floors, even_length(random, unit, most));
}

Input narrow(Random& random, Scale scale) {
  const int width = unit * random.between(1, scale == Scale::tiny ? 2 : 6);
  const int floors = width + at_scale(random, scale, floor_counts) - 1;
  return shaft(random, floors, width);
}

Input widest(Random& random, Scale /*scale*/) {
  return short_sticks(random, Scale::largest);
}

Input tallest(Random& random, Scale /*scale*/) {
  const int width = random.pick(std::array{3 * unit, 50 * unit, contest_limits.width});
  return shaft(random, contest_limits.floors, width);
}

Input longest_wait(Random& random, Scale /*scale*/) {
  Input input = shaft(random, contest_limits.floors, contest_limits.width);
  const std::size_t floor = random.percent(50) ? 1 : input.sticks.size() - 1;
  input.sticks[floor - 1] = {unit, Wall::left};
  input.sticks[floor] = {unit, Wall::right};
  return input;
}

Input most_waits(Random& random, Scale /*scale*/) {
  Input input = shaft(random, contest_limits.floors, contest_limits.width);
  taper(input, random);
  return input;
}

}  // namespace

const std::vector<Recipe<Input>>& recipes() {
  static const std::vector<Recipe<Input>> all = {
      {{"random", {"sticks of any length", "길이가 제각각인 막대"}},
       any_sticks,
       3,
       {"same-wall", "floors-at-once"}},
      {{"short-sticks",
        {"short sticks, so that the climber waits", "짧은 막대뿐이라 기다려야 하는 입력"}},
       short_sticks,
       3,
       {"waits"}},
      {{"no-wait", {"every pair of sticks meets at second 0", "0초에 모든 막대가 이어지는 입력"}},
       no_wait,
       2,
       {"no-wait"}},
      {{"touching",
        {"sticks that just touch, or just fail to",
         "막대가 겨우 닿거나 아슬아슬하게 닿지 않는 입력"}},
       touching,
       3,
       {"touch-only"}},
      {{"one-gap",
        {"one wait, often at the bottom or the top",
         "주로 맨 아래나 맨 위에서 한 번 기다리는 입력"}},
       one_gap,
       4,
       {"waits-on-first-floor", "waits-below-top"}},
      {{"nested",
        {"long and short sticks by turns, after a wait",
         "한 번 기다린 뒤 긴 막대와 짧은 막대가 번갈아 나오는 입력"}},
       nested,
       4,
       {"inside", "after-bounce"}},
      {{"full-width", {"some sticks as wide as the shaft", "길이가 L인 막대가 섞인 입력"}},
       with_full_width,
       3,
       {"full-width"}},
      {{"tapering",
        {"ever shorter sticks, with a wait on many floors",
         "막대가 점점 짧아져 여러 층에서 기다리는 입력"}},
       tapering,
       2,
       {"waits-twice"}},
      {{"few-floors", {"one floor or two", "층이 하나나 둘인 입력"}}, few_floors, 2, {"one-floor"}},
      {{"narrow", {"more floors than the shaft is wide", "폭보다 층수가 큰 입력"}},
       narrow,
       2,
       {"more-floors-than-width"}},
      {{"widest", {"a few floors of width 3,000", "폭이 3,000이고 층은 적은 입력"}},
       widest,
       1,
       {"largest-board"}},
      {{"longest-wait",
        {"3,000 floors and a wait of 1,498 seconds", "3,000층에서 1,498초를 기다리는 입력"}},
       longest_wait},
      {{"most-waits",
        {"3,000 floors with a wait on hundreds of them", "3,000층 중 수백 층에서 기다리는 입력"}},
       most_waits},
      {{"tallest", {"3,000 floors, narrow or wide", "폭이 좁거나 넓은 3,000층"}},
       tallest,
       0,
       {"most-floors"}},
  };
  return all;
}

}  // namespace whywrong::ladder
