// Tries every number of every coin: slow, but plainly right.
#include <algorithm>
#include <cstdio>

int coins[10];

int fewest(int kinds, int amount) {
  if (kinds == 1) return amount;
  const int coin = coins[kinds - 1];
  int best = amount;
  for (int taken = 0; taken * coin <= amount; ++taken) {
    best = std::min(best, taken + fewest(kinds - 1, amount - taken * coin));
  }
  return best;
}

int main() {
  int kinds = 0;
  int amount = 0;
  if (std::scanf("%d %d", &kinds, &amount) != 2) return 1;
  for (int kind = 0; kind < kinds; ++kind) {
    if (std::scanf("%d", &coins[kind]) != 1) return 1;
  }
  std::printf("%d\n", fewest(kinds, amount));
}
