#include "problems/ladder/nearby.hpp"

#include <algorithm>
#include <array>

#include "problems/ladder/sticks.hpp"

namespace whywrong::ladder {
namespace {

void stretch_stick(Input& input, Random& random) {
  const int change = random.percent(50) ? unit : -unit;
  random.place_in(input.sticks)->length += change;
}

void replace_stick(Input& input, Random& random) {
  const Stick stick = {even_length(random, unit, input.width), any_wall(random)};
  *random.place_in(input.sticks) = stick;
}

void flip_stick(Input& input, Random& random) {
  Stick& stick = *random.place_in(input.sticks);
  stick.start = opposite(stick.start);
}

void add_floor(Input& input, Random& random) {
  const Stick stick = {even_length(random, unit, input.width), any_wall(random)};
  const auto place = random.between<std::ptrdiff_t>(0, std::ssize(input.sticks));
  input.sticks.insert(input.sticks.begin() + place, stick);
}

void drop_floor(Input& input, Random& random) {
  input.sticks.erase(random.place_in(input.sticks));
}

void change_width(Input& input, Random& random) {
  set_width(input, input.width + unit * random.between(-2, 3));
}

void mirror_shaft(Input& input, Random& /*random*/) {
  for (Stick& stick : input.sticks) stick.start = opposite(stick.start);
}

void upend_shaft(Input& input, Random& /*random*/) {
  std::ranges::reverse(input.sticks);
}

}  // namespace

void nudge(Input& input, Random& random) {
  constexpr std::array edits = {stretch_stick, replace_stick, flip_stick,   add_floor,
                                drop_floor,    change_width,  mirror_shaft, upend_shaft};
  random.pick(edits)(input, random);
}

}  // namespace whywrong::ladder
