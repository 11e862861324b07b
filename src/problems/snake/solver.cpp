#include "problems/snake/solver.hpp"

#include <deque>
#include <set>

#include "problems/grid.hpp"
#include "problems/snake/input.hpp"

namespace whywrong::snake {

std::int64_t solve(Reader& reader, Listener& /*listener*/) {
  return solve(read(reader));
}

std::int64_t solve(const Input& input) {
  require_solvable(input);
  std::set<Cell> apples(input.apples.begin(), input.apples.end());
  std::set<Cell> covered{start_cell};
  std::deque<Cell> body{start_cell};
  Direction heading = Direction::right;
  auto turn = input.turns.begin();
  for (std::int64_t second = 1;; ++second) {
    const Cell head = neighbour(body.back(), heading);
    if (!on_board(head, input.size) || !covered.insert(head).second) return second;
    body.push_back(head);
    if (apples.erase(head) == 0) {
      covered.erase(body.front());
      body.pop_front();
    }
    if (turn == input.turns.end() || turn->second != second) continue;
    heading = turn->side == Side::left ? turned_left(heading) : turned_right(heading);
    ++turn;
  }
}

}  // namespace whywrong::snake
