// verdict: wrong-answer
// mistakes: ride-ignores-walls
#include <stdio.h>
#include <stdlib.h>

int n, left, fuel, ty, tx, map[20][20], trip[400][4], best[20][20];

void dfs(int y, int x, int depth) {
  if (y < 0 || y >= n || x < 0 || x >= n || map[y][x] || best[y][x] <= depth) return;
  best[y][x] = depth;
  dfs(y - 1, x, depth + 1);
  dfs(y, x - 1, depth + 1);
  dfs(y + 1, x, depth + 1);
  dfs(y, x + 1, depth + 1);
}

long rank(const int* t) {
  return best[t[0] - 1][t[1] - 1] * 1024L + t[0] * 32 + t[1];
}

int main(void) {
  scanf("%d %d %d", &n, &left, &fuel);
  for (int i = 0; i < n * n; i++) scanf("%d", map[i / n] + i % n);
  scanf("%d %d", &ty, &tx);
  for (int i = 0; i < left * 4; i++) scanf("%d", trip[i / 4] + i % 4);
  while (left > 0) {
    for (int i = 0; i < 400; i++) best[i / 20][i % 20] = 1 << 24;
    dfs(ty - 1, tx - 1, 0);
    int* t = trip[--left];
    for (int i = 0; i < left; i++) {
      if (rank(trip[i]) > rank(t)) continue;
      for (int k = 0, keep; k < 4; k++) keep = t[k], t[k] = trip[i][k], trip[i][k] = keep;
    }
    int length = abs(t[0] - t[2]) + abs(t[1] - t[3]);
    fuel -= best[t[0] - 1][t[1] - 1] + length;
    if (fuel < 0) {
      fuel = -1;
      break;
    }
    fuel += length * 2, ty = t[2], tx = t[3];
  }
  printf("%d\n", fuel);
}
