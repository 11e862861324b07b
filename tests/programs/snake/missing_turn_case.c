// verdict: time-limit
// fault: left turn while heading down has no case
// situations: left-turn left-turn-heading-down
#include <stdio.h>

int n, seconds, first, hy = 1, hx = 1, ys[10300] = {1}, xs[10300] = {1};
char board[102][102], command[10300], facing = '>';

char turned(char side) {
  if (facing == '>') return side == 'L' ? '^' : 'v';
  if (facing == '<') return side == 'L' ? 'v' : '^';
  if (facing == '^') return side == 'L' ? '<' : '>';
  if (facing == 'v' && side == 'D') return '<';
  return 0;
}

int crashes(int y, int x) {
  ys[++seconds] = hy = y;
  xs[seconds] = hx = x;
  if (y < 1 || y > n || x < 1 || x > n || board[y][x] == '#') return 1;
  if (board[y][x] != '@') board[ys[first]][xs[first]] = '.', first++;
  board[y][x] = '#';
  if (command[seconds]) facing = turned(command[seconds]);
  return 0;
}

int main(void) {
  int k, y, x;
  board[1][1] = '#';
  for (scanf("%d%d", &n, &k); k--; board[y][x] = '@') scanf("%d%d", &y, &x);
  for (scanf("%d", &k); k--; scanf(" %c", command + x)) scanf("%d", &x);
  while (1) {
    if (facing == '>' && crashes(hy, hx + 1)) break;
    if (facing == '<' && crashes(hy, hx - 1)) break;
    if (facing == '^' && crashes(hy - 1, hx)) break;
    if (facing == 'v' && crashes(hy + 1, hx)) break;
  }
  printf("%d\n", seconds);
}
