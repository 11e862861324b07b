// verdict: wrong-answer
// situations: own-cell unreachable-destination
// faults: 2
//
// 0 stands for "not reached". So a ride to nowhere is free, and a passenger on the taxi's own
// cell, who is looked for first, is paid for as if the taxi had gone one cell to get there.
#include <stdio.h>

int H, G[20][20], S[400][4], V[20][20];

int length(int y0, int x0, int y1, int x1) {
  return V[y1][x1] - V[y0][x0];
}

void flood(int y0, int x0) {
  static int Y[400], X[400];
  static const int turn[] = {0, 1, 0, -1, 0};
  for (int k = 0; k < H * H; k++) V[k / H][k % H] = 0;
  V[*Y = y0][*X = x0] = 1;
  for (int lo = 0, hi = 1; lo < hi; lo++) {
    for (const int* t = turn; t < turn + 4; t++) {
      int y = Y[lo] + t[0], x = X[lo] + t[1];
      if (0 <= y && y < H && 0 <= x && x < H && G[y][x] + V[y][x] == 0)
        V[Y[hi] = y][X[hi] = x] = V[Y[lo]][X[lo]] + 1, hi++;
    }
  }
}

int main(void) {
  int P, E, cy, cx;
  scanf("%d%d%d", &H, &P, &E);
  for (int k = 0; k < H * H; k++) scanf("%d", &G[k / H][k % H]);
  scanf("%d%d", &cy, &cx), cy--, cx--;
  for (int k = 0; k < 4 * P; k++) scanf("%d", &S[k / 4][k % 4]), S[k / 4][k % 4]--;
  for (int served = 0; served < P; served++) {
    int key = 1 << 30, *s = NULL;
    flood(cy, cx);
    for (int k = 0; k < P; k++) {
      if (S[k][0] < 0 || !V[S[k][0]][S[k][1]]) continue;
      int mine = V[S[k][0]][S[k][1]] << 10 | S[k][0] << 5 | S[k][1];
      if (mine < key) key = mine, s = S[k];
    }
    if (s) E -= length(cy, cx, s[0], s[1]) ? length(cy, cx, s[0], s[1]) : 1;
    if (!s || E < 0) return puts("-1") < 0;
    flood(s[0], s[1]);
    int fare = V[s[2]][s[3]] ? length(s[0], s[1], s[2], s[3]) : 0;
    if (fare > E) return puts("-1") < 0;
    E += fare, cy = s[2], cx = s[3], s[0] = -1;
  }
  printf("%d\n", E);
}
