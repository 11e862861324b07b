#include "problems/snake/simulator.hpp"

#include <algorithm>
#include <utility>

namespace whywrong::snake {
namespace {

Game set_up(Input input) {
  const int size = input.size;
  Game game{std::move(input), Grid<bool>(size), Grid<int>(size)};
  for (const Cell apple : game.input.apples) game.apples[apple] = true;
  game.segments[start_cell] = 1;
  return game;
}

std::optional<Ending> collision(const Game& game, const Rules& rules, Cell cell) {
  if (!on_board(cell, game.input.size)) return Ending::hit_wall;
  if (!rules.hits_body(game, cell)) return std::nullopt;
  return cell == game.body.back() ? Ending::hit_tail : Ending::hit_body;
}

void crawl(Game& game, const Rules& rules, Step& step) {
  game.body.push_front(step.head);
  ++game.segments[step.head];

  step.ate = game.apples[step.head];
  game.just_ate = step.ate;
  step.apple_gone = rules.apple_goes(step);
  if (step.apple_gone) game.apples[step.head] = false;

  if (rules.tail_leaves(step)) {
    step.freed = game.body.back();
    --game.segments[game.body.back()];
    game.body.pop_back();
  }
}

void turn_if_due(Game& game, const Rules& rules, Step& step) {
  step.turn = rules.due_turn(game, step);
  if (!step.turn) return;
  ++game.turns_made;
  game.heading = turned(game.heading, *step.turn);
  step.heading = game.heading;
}

// It always ends: after the last turn the snake goes straight into a wall.
Ending play(Game& game, const Rules& rules, std::vector<Step>& steps) {
  steps.push_back({.head = start_cell});
  turn_if_due(game, rules, steps.back());

  while (rules.goes_on(game)) {
    ++game.second;
    steps.push_back({.head = neighbour(game.body.front(), game.heading), .heading = game.heading});
    Step& step = steps.back();

    if (const auto ending = collision(game, rules, step.head)) return *ending;
    crawl(game, rules, step);
    turn_if_due(game, rules, step);
  }
  return Ending::called_off;
}

}  // namespace

std::optional<Side> Rules::turn_of_this_second(const Game& game, const Step& /*step*/) {
  const auto turn = std::ranges::lower_bound(game.input.turns, game.second, {}, &Turn::second);
  if (turn == game.input.turns.end() || turn->second != game.second) return std::nullopt;
  return turn->side;
}

Run simulate(const Input& input, const Rules& rules) {
  Game game = set_up(rules.understand(input));
  Run run;
  run.ending = play(game, rules, run.steps);
  run.answer = rules.answer(game);
  return run;
}

}  // namespace whywrong::snake
