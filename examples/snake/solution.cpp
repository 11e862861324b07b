// verdict: passed
//
// Snake, one second at a time. The body is a deque with the head in front.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <utility>

using Cell = std::pair<int, int>;  // row, column

int play(int size, std::set<Cell> apples, const std::map<int, char>& turns) {
  std::deque<Cell> body{{1, 1}};
  Cell step{0, 1};
  for (int second = 1;; ++second) {
    const int row = body.front().first + step.first;
    const int col = body.front().second + step.second;
    const Cell head{row, col};
    if (row < 1 || row > size || col < 1 || col > size) return second;
    // The tail has not moved yet, so running into it ends the game too.
    if (std::find(body.begin(), body.end(), head) != body.end()) return second;

    body.push_front(head);
    if (apples.erase(head) == 0) body.pop_back();

    if (const auto turn = turns.find(second); turn != turns.end()) {
      const auto [down, right] = step;
      step = turn->second == 'L' ? Cell{-right, down} : Cell{right, -down};
    }
  }
}

int main() {
  int size = 0;
  int count = 0;
  std::set<Cell> apples;
  for (std::cin >> size >> count; count > 0; --count) {
    Cell apple;
    std::cin >> apple.first >> apple.second;
    apples.insert(apple);
  }
  std::map<int, char> turns;
  for (std::cin >> count; count > 0; --count) {
    int second = 0;
    std::cin >> second;
    std::cin >> turns[second];
  }
  std::cout << play(size, apples, turns) << '\n';
}
