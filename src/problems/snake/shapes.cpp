#include "problems/snake/shapes.hpp"

#include <algorithm>
#include <array>

#include "problems/snake/input.hpp"
#include "problems/snake/manoeuvres.hpp"

namespace whywrong::snake {
namespace {

constexpr ScaleRanges board_sizes = {{{2, 4}, {4, 9}, {8, 30}, {100, 100}}};
constexpr ScaleRanges leg_counts = {{{1, 5}, {3, 12}, {6, 30}, {3, 16}}};
constexpr ScaleRanges leg_lengths = {{{1, 2}, {1, 4}, {2, 12}, {5, 150}}};
constexpr ScaleRanges lap_leg_lengths = {{{1, 2}, {1, 3}, {1, 7}, {1, 24}}};
constexpr ScaleRanges spare_counts = {{{1, 1}, {1, 5}, {2, 20}, {5, 60}}};
constexpr std::array feed_percents = {10, 30, 60, 100};

Pilot take_off(Random& random, Scale scale) {
  return Pilot(at_scale(random, scale, board_sizes));
}

Wandering any_wandering(Random& random, Scale scale) {
  return {at_scale(random, scale, leg_counts), at_scale(random, scale, leg_lengths),
          random.pick(feed_percents), random.pick(std::array{15, 50, 50, 85})};
}

/// Gets away from the corner, so that what follows happens anywhere and heading any way.
Pilot under_way(Random& random, Scale scale, int feed_percent) {
  Pilot pilot = take_off(random, scale);
  const int legs = random.between(1, scale == Scale::tiny ? 2 : 5);
  wander(pilot, random, {legs, pilot.input().size, feed_percent});
  return pilot;
}

Circuit any_circuit(Random& random, Scale scale, int slack, int most_legs = 4) {
  return {any_side(random), at_scale(random, scale, lap_leg_lengths), random.between(4, most_legs),
          slack};
}

/// Half of the time, leaves a circuit by a few more turns.
void stray(Pilot& pilot, Random& random) {
  if (random.percent(50))
    wander(pilot, random, {.legs = random.between(1, 3), .longest_leg = 3, .feed_percent = 30});
}

/// Plays to the end, then adds what the right game never meets: spare apples and late turns.
Input landed(Pilot& pilot, Random& random, Scale scale, int feed_percent = 15) {
  coast(pilot, random, feed_percent);
  Input input = pilot.input();
  const int spare_percent = scale == Scale::tiny ? 20 : 45;
  if (feed_percent > 0 && random.percent(spare_percent)) {
    scatter_apples(input, pilot, random, at_scale(random, scale, spare_counts));
  }
  if (input.turns.empty() || random.percent(spare_percent)) {
    add_late_turns(input, random, at_scale(random, scale, spare_counts));
  }
  random.shuffle(input.apples);
  return input;
}

Input unsteered(Random& random, Scale scale) {
  const Pilot pilot = take_off(random, scale);
  Input input = pilot.input();
  scatter_apples(input, pilot, random, random.between(0, 2 * input.size));
  std::int64_t second = 0;
  for (int turns = at_scale(random, scale, leg_counts); turns > 0; --turns) {
    second += random.between(1, input.size);
    input.turns.push_back({second, random.percent(30) ? Side::left : Side::right});
  }
  return input;
}

Input wandering(Random& random, Scale scale) {
  Pilot pilot = take_off(random, scale);
  wander(pilot, random, any_wandering(random, scale));
  return landed(pilot, random, scale);
}

Input hungry(Random& random, Scale scale) {
  Pilot pilot = take_off(random, scale);
  Wandering style = any_wandering(random, scale);
  style.feed_percent = 0;
  style.legs += random.between(0, style.legs);
  wander(pilot, random, style);
  return landed(pilot, random, scale, 0);
}

Input biting(Random& random, Scale scale) {
  Pilot pilot = under_way(random, scale, 80);
  circle(pilot, random, any_circuit(random, scale, -1));
  return landed(pilot, random, scale);
}

Input tail_biting(Random& random, Scale scale) {
  Pilot pilot = under_way(random, scale, 5);
  circle(pilot, random, any_circuit(random, scale, 0));
  return landed(pilot, random, scale);
}

Input near_miss(Random& random, Scale scale) {
  Pilot pilot = under_way(random, scale, 5);
  circle(pilot, random, any_circuit(random, scale, 1, scale == Scale::tiny ? 6 : 12));
  stray(pilot, random);
  return landed(pilot, random, scale);
}

Input homecoming(Random& random, Scale scale) {
  Pilot pilot = take_off(random, scale);
  const int slack = random.pick(std::array{0, 0, 0, 1, 2, 3});
  Circuit circuit = any_circuit(random, scale, slack, 7);
  circuit.side = Side::right;  // No other fits in the corner.
  circle(pilot, random, circuit);
  stray(pilot, random);
  return landed(pilot, random, scale);
}

Input lapping(Random& random, Scale scale) {
  Pilot pilot = under_way(random, scale, 5);
  const int slack = random.between(1, 8);
  const int most_legs = random.percent(30) ? contest_limits.turns : 24;
  circle(pilot, random, any_circuit(random, scale, slack, scale == Scale::tiny ? 8 : most_legs));
  stray(pilot, random);
  return landed(pilot, random, scale);
}

// Long games must not all be on the largest board, or its size would get the blame for them.
Input marathon(Random& random, Scale scale) {
  const int size = random.between(5, 30);
  Pilot pilot(size);
  circle(pilot, random,
         {.longest_leg = size,
          .legs = random.between(20, contest_limits.turns),
          .slack = random.between(1, 4 * size),
          .full_size = true});
  return landed(pilot, random, scale);
}

Input last_straight(Random& random, Scale scale) {
  Pilot pilot = take_off(random, scale);
  Wandering style = any_wandering(random, scale);
  style.legs = 2 + style.legs / 2;
  style.feed_percent /= 2;
  wander(pilot, random, style);
  coast(pilot, random, 70);
  Input input = pilot.input();
  if (input.turns.empty()) add_late_turns(input, random, 1);
  return input;
}

Input early_end(Random& random, Scale scale) {
  Input input = random.percent(50) ? wandering(random, scale) : biting(random, scale);
  const bool most = scale != Scale::tiny && random.percent(10);
  add_late_turns(input, random, most ? contest_limits.turns : random.between(1, 3));
  return input;
}

// Follows the walls, so that the last row and the last column are in play.
Input far_corner(Random& random, Scale /*scale*/) {
  Pilot pilot(contest_limits.size);
  const int feed_percent = random.pick(std::array{0, 2, 10});
  for (const Direction way : {Direction::right, Direction::down}) {
    while (pilot.room(way) > 0)
      pilot.move(way, pilot.room(way) == 1 || random.percent(feed_percent));
  }
  wander(pilot, random, {random.between(0, 4), 2 * contest_limits.size, feed_percent});
  return landed(pilot, random, Scale::small, feed_percent);
}

// A hundred turns round the edge give the longest game there is.
Input longest_game(Random& random, Scale /*scale*/) {
  constexpr int lap = 4 * (contest_limits.size - 1);
  Pilot pilot(contest_limits.size);
  circle(pilot, random,
         {.longest_leg = contest_limits.size,
          .legs = contest_limits.turns + 1,
          .slack = lap - contest_limits.apples - 1,
          .full_size = true});
  return pilot.input();
}

Input longest_snake(Random& random, Scale scale) {
  while (true) {
    Pilot pilot(contest_limits.size);
    wander(pilot, random,
           {.legs = contest_limits.turns - 4,
            .longest_leg = random.between(20, 99),
            .feed_percent = 100});
    if (pilot.length() <= contest_limits.apples) continue;  // It shut itself in too soon.
    circle(pilot, random, any_circuit(random, scale, -1));
    return landed(pilot, random, scale);
  }
}

Input longest_wander(Random& random, Scale /*scale*/) {
  Pilot pilot(contest_limits.size);
  wander(pilot, random, {contest_limits.turns + 1, 2 * contest_limits.size, 3});
  coast(pilot, random, 3);
  Input input = pilot.input();
  scatter_apples(input, pilot, random, 2 * contest_limits.apples);
  add_late_turns(input, random, contest_limits.turns);
  return input;
}

}  // namespace

const std::vector<Recipe<Input>>& recipes() {
  static const std::vector<Recipe<Input>> all = {
      {{"random",
        {"apples and turns at random, with no steering",
         "사과와 방향 전환을 아무렇게나 놓은 입력"}},
       unsteered,
       2},
      {{"wander",
        {"the snake is steered about and fed on its way",
         "뱀이 사과를 먹으며 이리저리 돌아다니는 입력"}},
       wandering,
       6,
       {"eats", "turns-while-eating", "left-turn", "right-turn", "turns-twice-running",
        "outlives-turns", "left-turn-heading-up", "left-turn-heading-right",
        "left-turn-heading-down", "left-turn-heading-left", "right-turn-heading-up",
        "right-turn-heading-right", "right-turn-heading-down", "right-turn-heading-left",
        "hits-top-wall", "hits-right-wall", "hits-bottom-wall", "hits-left-wall"}},
      {{"no-apples", {"the snake wanders on an empty board", "사과 없는 보드를 돌아다니는 입력"}},
       hungry,
       2,
       {"no-apples"}},
      {{"bite", {"the snake runs into its body", "뱀이 자기 몸에 부딪히는 입력"}},
       biting,
       4,
       {"hits-body", "hits-bend"}},
      {{"tail-bite",
        {"the snake is just long enough to hit its tail",
         "뱀이 딱 꼬리에 부딪힐 만큼 길어지는 입력"}},
       tail_biting,
       4,
       {"hits-tail"}},
      {{"near-miss",
        {"the snake is one cell too short to hit its tail", "한 칸 차이로 꼬리를 피하는 입력"}},
       near_miss,
       4,
       {"follows-tail", "revisits-eaten-cell", "crosses-own-trail"}},
      {{"back-to-start",
        {"the head returns to (1,1), taken or free",
         "몸이 있거나 비어 있는 (1,1)로 돌아오는 입력"}},
       homecoming,
       3,
       {"returns-to-start"}},
      {{"laps",
        {"many laps of a rectangle, either way round",
         "직사각형을 왼쪽이나 오른쪽으로 여러 바퀴 도는 입력"}},
       lapping,
       3,
       {"full-left-circle", "full-right-circle", "long-game", "more-seconds-than-cells",
        "over-100-seconds"}},
      {{"marathon",
        {"hundreds of seconds round the edge of a small board",
         "작은 보드의 가장자리를 수백 초 동안 도는 입력"}},
       marathon,
       1,
       {"over-900-seconds"}},
      {{"last-straight",
        {"apples lie beyond the last turn", "마지막 방향 전환 뒤에 사과가 있는 입력"}},
       last_straight,
       2,
       {"eats-after-last-turn"}},
      {{"early-end",
        {"the game ends with turns left, up to X = 10,000",
         "X가 10,000까지인 방향 전환을 남기고 끝나는 입력"}},
       early_end,
       2,
       {"dies-with-turns-left", "latest-turn", "most-turns"}},
      {{"far-corner", {"the snake reaches (100,100)", "뱀이 (100,100)까지 가는 입력"}},
       far_corner,
       1,
       {"largest-board"}},
      {{"longest-game",
        {"a game of 10,000 seconds with 100 apples",
         "사과 100개를 먹으며 10,000초 동안 이어지는 게임"}},
       longest_game},
      {{"longest-snake",
        {"a snake of 101 cells on the largest board", "가장 큰 보드에서 길이가 101이 되는 뱀"}},
       longest_snake},
      {{"longest-wander",
        {"100 apples and 100 turns all over the largest board",
         "가장 큰 보드 곳곳에 사과 100개와 방향 전환 100개가 있는 입력"}},
       longest_wander},
  };
  return all;
}

}  // namespace whywrong::snake
