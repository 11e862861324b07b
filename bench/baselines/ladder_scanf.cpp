// Reads a Ladder input as most solutions do, and solves nothing.
#include <cstdio>

int main() {
  int floors = 0;
  int width = 0;
  if (std::scanf("%d %d", &floors, &width) != 2) return 1;
  for (int length = 0, direction = 0; floors > 0; --floors) {
    if (std::scanf("%d %d", &length, &direction) != 2) return 1;
  }
}
