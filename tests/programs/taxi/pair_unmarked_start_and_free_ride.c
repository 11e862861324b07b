// verdict: wrong-answer
// mistakes: own-cell-missed:out-and-back unreachable-ride-counted:zero
//
// The search does not mark where it starts, so it comes back there and calls it 2 away. And a
// destination that it never reaches keeps its 0, so the ride is free.
#include <stdio.h>

int H, G[20][20], S[400][4], V[20][20];

void flood(int y0, int x0) {
  static int Y[401], X[401], far[401];
  static const int turn[] = {0, 1, 0, -1, 0};
  for (int k = 0; k < H * H; k++) V[k / H][k % H] = 0;
  *Y = y0, *X = x0;
  for (int lo = 0, hi = 1; lo < hi; lo++) {
    for (const int* t = turn; t < turn + 4; t++) {
      int y = Y[lo] + t[0], x = X[lo] + t[1];
      if (0 <= y && y < H && 0 <= x && x < H && G[y][x] + V[y][x] == 0)
        V[Y[hi] = y][X[hi] = x] = far[hi] = far[lo] + 1, hi++;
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
    if (s) E -= V[s[0]][s[1]];
    if (!s || E < 0) return puts("-1") < 0;
    flood(s[0], s[1]);
    int fare = V[s[2]][s[3]];
    if (fare > E) return puts("-1") < 0;
    E += fare, cy = s[2], cx = s[3], s[0] = -1;
  }
  printf("%d\n", E);
}
