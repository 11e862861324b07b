// Taxi by one breadth-first search a leg, written with care: flat arrays, no clearing between
// searches, and each search stops as soon as it may.
#include <climits>
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

namespace {

struct Leg {
  int end;
  int length;
};

class Map {
 public:
  explicit Map(int size) : stride_(size + 2), seen_in_(cells(), wall), queue_(cells()) {
    for (int row = 1; row <= size; ++row) {
      for (int column = 1, ground = 0; column <= size && std::cin >> ground; ++column) {
        if (ground == 0) seen_in_[row * stride_ + column] = 0;
      }
    }
  }

  [[nodiscard]] int cells() const { return stride_ * stride_; }

  [[nodiscard]] int read_cell() const {
    int row = 0;
    int column = 0;
    std::cin >> row >> column;
    return row * stride_ + column;
  }

  /// To the nearest goal, the smallest cell among equals.
  template <class IsGoal>
  std::optional<Leg> search(int from, IsGoal is_goal) {
    const int stamp = ++searches_;
    const int stride = stride_;
    seen_in_[from] = stamp;
    queue_[0] = from;
    for (int head = 0, tail = 1, length = 0; head < tail; ++length) {
      int best = INT_MAX;
      for (const int level_end = tail; head < level_end; ++head) {
        const int cell = queue_[head];
        if (is_goal(cell) && cell < best) best = cell;
#pragma GCC unroll 4
        for (const int next : {cell - stride, cell - 1, cell + 1, cell + stride}) {
          if (seen_in_[next] >= stamp) continue;
          seen_in_[next] = stamp;
          queue_[tail++] = next;
        }
      }
      if (best != INT_MAX) return Leg{best, length};
    }
    return std::nullopt;
  }

 private:
  static constexpr int wall = INT_MAX;

  int stride_;
  int searches_ = 0;
  std::vector<int> seen_in_;
  std::vector<int> queue_;
};

std::int64_t fuel_left() {
  int size = 0;
  int passengers = 0;
  std::int64_t fuel = 0;
  std::cin >> size >> passengers >> fuel;
  Map map(size);
  int taxi = map.read_cell();
  std::vector<int> destinations(map.cells());
  for (int read = 0; read < passengers; ++read) {
    const int start = map.read_cell();
    destinations[start] = map.read_cell();
  }

  for (; passengers > 0; --passengers) {
    const auto approach = map.search(taxi, [&](int cell) { return destinations[cell] != 0; });
    if (!approach) return -1;
    taxi = destinations[approach->end];
    destinations[approach->end] = 0;
    const auto ride = map.search(approach->end, [taxi](int cell) { return cell == taxi; });
    if (!ride || fuel < approach->length + ride->length) return -1;
    fuel += ride->length - approach->length;
  }
  return fuel;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cout << fuel_left() << '\n';
}
