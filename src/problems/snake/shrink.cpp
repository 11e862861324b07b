#include "problems/snake/shrink.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "problems/snake/route.hpp"
#include "problems/snake/simulator.hpp"

namespace whywrong::snake {
namespace {

/// In a longer game, a pass over single moves would cost thousands of runs.
constexpr std::size_t moves_worth_tuning = 40;

template <class Edit>
bool attempt_route(Shrinker<Input>& shrinker, Edit edit) {
  if (shrinker.exhausted()) return false;
  Route route = route_of(shrinker.best());
  edit(route);
  const std::optional<Input> input = to_input(route);
  return input && shrinker.attempt(*input);
}

void drop_what_is_never_met(Shrinker<Input>& shrinker) {
  attempt_route(shrinker, [](Route& route) { route.late_turns.clear(); });
  attempt_route(shrinker, [](Route& route) { route.spare_apples.clear(); });
}

template <class Item>
void drop_items(Shrinker<Input>& shrinker, std::vector<Item> Input::*items) {
  drop_stretches((shrinker.best().*items).size(), [&](std::size_t first, std::size_t count) {
    return shrinker.attempt_edit([&](Input& input) { erase_stretch(input.*items, first, count); });
  });
}

void crop_board(Shrinker<Input>& shrinker) {
  lower_by_halves(shrinker.best().size - least_size, [&](std::int64_t cut) {
    return shrinker.attempt_edit([cut](Input& input) {
      input.size -= static_cast<int>(cut);
      std::erase_if(input.apples, [&input](Cell apple) { return !on_board(apple, input.size); });
    });
  });
}

/// Takes out the moves between lines `first` and `first + count` of `axis`: those rows or columns
/// close up, and every loop of the snake stays a loop.
void close_lines(Route& route, std::int32_t Cell::*axis, int first, int count) {
  std::erase_if(route.moves, [&](const Move& move) {
    const int from = move.from.*axis;
    const int to = neighbour(move.from, move.direction).*axis;
    return from != to && std::min(from, to) >= first && std::max(from, to) <= first + count;
  });
}

void close_up_board(Shrinker<Input>& shrinker) {
  for (const auto axis : {&Cell::row, &Cell::column}) {
    drop_stretches(shrinker.best().size - 1, [&](std::size_t first, std::size_t count) {
      return attempt_route(shrinker, [&](Route& route) {
        close_lines(route, axis, static_cast<int>(first) + 1, static_cast<int>(count));
      });
    });
  }
}

// A smaller loop needs a shorter snake, so the board and the apples on it go together.
void close_up_both_ways(Shrinker<Input>& shrinker) {
  constexpr int largest_worth_trying = 8;
  if (shrinker.best().size > largest_worth_trying) return;
  for (int row = shrinker.best().size - 1; row >= 1; --row) {
    for (int column = shrinker.best().size - 1; column >= 1; --column) {
      attempt_route(shrinker, [&](Route& route) {
        close_lines(route, &Cell::row, row, 1);
        close_lines(route, &Cell::column, column, 1);
        --route.size;
      });
    }
  }
}

/// Where each straight stretch of `moves` begins, and then where the last one ends.
std::vector<std::size_t> leg_starts(const std::vector<Move>& moves) {
  std::vector<std::size_t> starts = {0};
  for (std::size_t index = 1; index < moves.size(); ++index) {
    if (moves[index].direction != moves[index - 1].direction) starts.push_back(index);
  }
  starts.push_back(moves.size());
  return starts;
}

// Drops turns and retimes the rest. Four legs are a lap, so that length is tried at every place.
void drop_legs(Shrinker<Input>& shrinker) {
  const auto drop = [&shrinker](std::size_t first, std::size_t count) {
    return attempt_route(shrinker, [&](Route& route) {
      const std::vector<std::size_t> starts = leg_starts(route.moves);
      if (first + count >= starts.size()) return;
      erase_stretch(route.moves, starts[first], starts[first + count] - starts[first]);
    });
  };
  for (const std::size_t count : {32, 16, 8, 4, 2, 1}) {
    const std::size_t step = count > 4 ? count : 1;
    for (std::size_t first = 0; first + count <= shrinker.best().turns.size() + 1;) {
      if (!drop(first, count)) first += step;
    }
  }
}

/// Turns and mirrors `moves` to fit in the corner: the first heads right, the first turn is right.
void fit_in_corner(std::vector<Move>& moves) {
  std::optional<Side> first_side;
  Direction was = moves.front().direction;
  Direction now = Direction::right;
  for (Move& move : moves) {
    if (move.direction != was) {
      const Side side = move.direction == turned(was, Side::left) ? Side::left : Side::right;
      first_side = first_side.value_or(side);
      now = turned(now, side == first_side ? Side::right : Side::left);
    }
    was = std::exchange(move.direction, now);
  }
}

// The first moves often serve only to make room for a loop that would fit at the start.
void drop_lead_in(Shrinker<Input>& shrinker) {
  constexpr std::size_t longest_lead_in = 6;
  for (std::size_t count = longest_lead_in; count > 0; --count) {
    attempt_route(shrinker, [count](Route& route) {
      if (count >= route.moves.size()) return;
      erase_stretch(route.moves, 0, count);
      fit_in_corner(route.moves);
    });
  }
}

void drop_moves(Shrinker<Input>& shrinker) {
  const std::size_t moves = route_of(shrinker.best()).moves.size();
  if (moves > moves_worth_tuning) return;
  for (std::size_t index = moves; index-- > 0;) {
    attempt_route(shrinker, [index](Route& route) { erase_stretch(route.moves, index, 1); });
  }
}

void hasten_turns(Shrinker<Input>& shrinker) {
  const std::size_t turns = shrinker.best().turns.size();
  shrinker.attempt_edit([](Input& input) {
    std::int64_t second = 0;
    for (Turn& turn : input.turns) turn.second = ++second;
  });
  for (std::size_t index = turns > moves_worth_tuning ? turns - 1 : 0; index < turns; ++index) {
    const std::int64_t previous = index == 0 ? 0 : shrinker.best().turns[index - 1].second;
    lower_by_halves(shrinker.best().turns[index].second - previous - 1, [&](std::int64_t cut) {
      return shrinker.attempt_edit([&](Input& input) {
        for (std::size_t later = index; later < turns; ++later) input.turns[later].second -= cut;
      });
    });
  }
}

}  // namespace

void reduce(Shrinker<Input>& shrinker) {
  drop_what_is_never_met(shrinker);
  drop_items(shrinker, &Input::turns);
  drop_items(shrinker, &Input::apples);
  drop_legs(shrinker);
  crop_board(shrinker);
  close_up_board(shrinker);
  close_up_both_ways(shrinker);
  drop_lead_in(shrinker);
  drop_moves(shrinker);
  hasten_turns(shrinker);
}

}  // namespace whywrong::snake
