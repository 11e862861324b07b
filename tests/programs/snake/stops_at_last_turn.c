// verdict: wrong-answer
// mistakes: stops-at-last-turn
#include <stdio.h>

// Each cell of the snake holds the way to the next, so the tail can follow the head.
enum { EMPTY, EAST, SOUTH, WEST, NORTH, APPLE };
int grid[102][102];

void advance(int* p, int way) {
  p[0] += (way == SOUTH) - (way == NORTH);
  p[1] += (way == EAST) - (way == WEST);
}

int main(void) {
  int n, k, l, h[2] = {1, 1}, t[2] = {1, 1}, way = EAST, sec = 0;
  scanf("%d %d", &n, &k);
  for (int r, c; k; k--) scanf("%d %d", &r, &c), grid[r][c] = APPLE;
  for (scanf("%d", &l); l; l--) {
    int x;
    char c;
    scanf("%d %c", &x, &c);
    while (sec < x) {
      sec++;
      grid[h[0]][h[1]] = way;
      advance(h, way);
      int met = grid[h[0]][h[1]];
      if (h[0] * h[1] == 0 || h[0] > n || h[1] > n || (met != EMPTY && met != APPLE)) goto over;
      if (met == APPLE) continue;
      int follow = grid[t[0]][t[1]];
      grid[t[0]][t[1]] = EMPTY;
      advance(t, follow);
    }
    way = c == 'D' ? way % 4 + 1 : (way + 2) % 4 + 1;
  }
over:
  printf("%d\n", sec);
}
