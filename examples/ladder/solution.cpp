// verdict: passed
//
// Ladder, without simulating. Neighbouring sticks that start from opposite walls close the gap
// between them at two units a second, so the climber is held up by the widest gap alone.
#include <algorithm>
#include <iostream>

struct Stick {
  int length = 0;
  int wall = 0;
};

int main() {
  int floors = 0;
  int width = 0;
  Stick below;
  std::cin >> floors >> width >> below.length >> below.wall;

  int widest_gap = 0;
  for (int floor = 2; floor <= floors; ++floor) {
    Stick above;
    std::cin >> above.length >> above.wall;
    if (above.wall != below.wall) {
      widest_gap = std::max(widest_gap, width - below.length - above.length);
    }
    below = above;
  }
  std::cout << widest_gap / 2 << '\n';  // Every length is even, so every gap is.
}
