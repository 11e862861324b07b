// verdict: passed
#include <stdio.h>

int apple[128][128], body[128][128], turn[20000], rows[20000], cols[20000];
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int main(void) {
  int n, k, x, y;
  char side;
  scanf("%d %d", &n, &k);
  while (k--) {
    scanf("%d %d", &x, &y);
    apple[x][y] = 1;
  }
  scanf("%d", &k);
  while (k--) {
    scanf("%d %c", &x, &side);
    turn[x] = side == 'D' ? 1 : 3;
  }
  int t = 0, tail = 0, d = 0, r = 1, c = 1;
  rows[0] = cols[0] = 1;
  body[1][1] = 1;
  for (;;) {
    t += 1;
    r += dr[d];
    c += dc[d];
    if (r < 1 || c < 1 || r > n || c > n) break;
    if (body[r][c]) break;
    if (apple[r][c]) {
      apple[r][c] = 0;
    } else {
      body[rows[tail]][cols[tail]] = 0;
      tail += 1;
    }
    body[r][c] = 1;
    rows[t] = r;
    cols[t] = c;
    d = (d + turn[t]) % 4;
  }
  printf("%d\n", t);
  return 0;
}
