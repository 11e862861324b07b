// verdict: wrong-answer
// mistakes: touching-is-not-enough
//
// Can you see what is wrong before whywrong tells you?
#include <cstdio>
#include <vector>

struct Stick {
  int left, right, speed;

  void slide(int width) {
    if (right - left == width) return;
    if (left + speed < 0 || right + speed > width) speed = -speed;
    left += speed;
    right += speed;
  }
};

bool overlap(const Stick& a, const Stick& b) {
  return a.left < b.right && b.left < a.right;
}

int main() {
  int floors, width;
  std::scanf("%d %d", &floors, &width);
  std::vector<Stick> sticks(floors);
  for (Stick& stick : sticks) {
    int length, direction;
    std::scanf("%d %d", &length, &direction);
    stick = direction == 0 ? Stick{0, length, +1} : Stick{width - length, width, -1};
  }

  int second = 0;
  for (int floor = 0; floor + 1 < floors;) {
    if (overlap(sticks[floor], sticks[floor + 1])) {
      ++floor;
    } else {
      for (Stick& stick : sticks) stick.slide(width);
      ++second;
    }
  }
  std::printf("%d\n", second);
}
