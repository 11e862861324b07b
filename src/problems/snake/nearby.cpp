#include "problems/snake/nearby.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "problems/snake/manoeuvres.hpp"
#include "problems/snake/route.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {
namespace {

void add_apple(Input& input, Random& random) {
  const bool on_path = random.percent(75);
  input.apples.push_back(on_path ? random.pick(simulate(input).steps).head
                                 : any_cell(random, input.size));
}

void drop_apple(Input& input, Random& random) {
  if (!input.apples.empty()) input.apples.erase(random.place_in(input.apples));
}

void move_apple(Input& input, Random& random) {
  drop_apple(input, random);
  add_apple(input, random);
}

void transpose_apples(Input& input, Random& /*random*/) {
  for (Cell& apple : input.apples) std::swap(apple.row, apple.column);
}

void add_turn(Input& input, Random& random) {
  const Turn turn = {random.between<std::int64_t>(1, simulate(input).answer + 2), any_side(random)};
  input.turns.insert(std::ranges::lower_bound(input.turns, turn.second, {}, &Turn::second), turn);
}

void drop_turn(Input& input, Random& random) {
  input.turns.erase(random.place_in(input.turns));
}

void drop_last_turns(Input& input, Random& random) {
  input.turns.erase(random.place_in(input.turns) + 1, input.turns.end());
}

void flip_turn(Input& input, Random& random) {
  Turn& turn = *random.place_in(input.turns);
  turn.side = opposite(turn.side);
}

void flip_all_turns(Input& input, Random& /*random*/) {
  for (Turn& turn : input.turns) turn.side = opposite(turn.side);
}

void retime_turns(Input& input, Random& random) {
  const auto first = random.place_in(input.turns);
  const auto last = random.percent(50) ? first + 1 : input.turns.end();
  const int change = random.percent(50) ? 1 : -1;
  std::for_each(first, last, [change](Turn& turn) { turn.second += change; });
}

void resize_board(Input& input, Random& random) {
  input.size += random.pick(std::array{-2, -1, 1, 1, 2, 5});
  std::erase_if(input.apples, [&input](Cell apple) { return !on_board(apple, input.size); });
}

/// Plays the same game after a lead-in: further from the corner and, if `mirrored`, with rows
/// and columns exchanged, so that every heading and every turn's side changes.
void replay_elsewhere(Input& input, Random& random, bool mirrored) {
  Route route = route_of(input);
  if (mirrored) {
    constexpr std::array across = {Direction::left, Direction::down, Direction::right,
                                   Direction::up};
    for (Move& move : route.moves)
      move.direction = across[static_cast<std::size_t>(move.direction)];
  }
  std::vector<Move> lead_in = {{.direction = Direction::right}};
  if (random.percent(50)) lead_in.push_back({.direction = Direction::down});
  route.moves.insert(route.moves.begin(), lead_in.begin(), lead_in.end());
  route.size = std::min(route.size + random.between(1, 2), contest_limits.size);
  input = to_input(route).value_or(input);
}

void shift_game(Input& input, Random& random) {
  replay_elsewhere(input, random, false);
}

void mirror_game(Input& input, Random& random) {
  replay_elsewhere(input, random, true);
}

}  // namespace

void nudge(Input& input, Random& random) {
  constexpr std::array edits = {add_apple,     drop_apple,   move_apple,      transpose_apples,
                                add_turn,      drop_turn,    drop_last_turns, flip_turn,
                                retime_turns,  resize_board, shift_game,      mirror_game,
                                flip_all_turns};
  random.pick(edits)(input, random);
}

}  // namespace whywrong::snake
