// verdict: wrong-answer
// mistakes: tie-by-column unreachable-passenger-ignored
#include <stdio.h>

struct {
  int road, visit, level, gx, gy;
} town[22][22];  // [x][y]
int N, epoch, X, Y, wave[2][400][2];

// Spreads from (X, Y) and stops at (gx, gy), or for gx = 0 at a passenger.
int expand(int gx, int gy) {
  int size = 1;
  wave[0][0][0] = X, wave[0][0][1] = Y;
  town[X][Y].visit = ++epoch;
  for (int level = 0; size; level++) {
    int grown = 0, hit = 9999;
    while (size--) {
      int x = wave[level & 1][size][0], y = wave[level & 1][size][1];
      if ((gx ? x == gx && y == gy : town[x][y].gx) && x * 100 + y < hit) hit = x * 100 + y;
      for (int k = 1; k < 9; k += 2) {
        int u = x + k / 3 - 1, v = y + k % 3 - 1;
        if (!town[u][v].road || town[u][v].visit == epoch) continue;
        town[u][v].visit = epoch;
        wave[~level & 1][grown][0] = u, wave[~level & 1][grown++][1] = v;
      }
    }
    if (hit < 9999) return X = hit / 100, Y = hit % 100, level;
    size = grown;
  }
  return -1;
}

int main(void) {
  int F, x, y, go, ride;
  scanf("%d %*d %d", &N, &F);
  for (y = 1; y <= N; y++)
    for (x = 1; x <= N && scanf("%d", &go); x++) town[x][y].road = go == 0;
  scanf("%d %d", &Y, &X);
  while (scanf("%d %d", &y, &x) != EOF) scanf("%d %d", &town[x][y].gy, &town[x][y].gx);
  while (F != -1 && (go = expand(0, 0)) != -1) {
    x = town[X][Y].gx, town[X][Y].gx = 0;
    ride = expand(x, town[X][Y].gy);
    F = ride == -1 || F < go + ride ? -1 : F - go + ride;
  }
  printf("%d\n", F);
}
