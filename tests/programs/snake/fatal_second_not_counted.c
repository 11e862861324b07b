// verdict: wrong-answer
// mistakes: fatal-second-not-counted
#include <stdio.h>

#define AT(r, c) ((r)*128 + (c))

int path[10300] = {AT(1, 1)}, score, len = 1, n;
char has_apple[128 * 128], plan[10300];

int is_safe(int p) {
  if (p / 128 < 1 || p / 128 > n || p % 128 < 1 || p % 128 > n) return 0;
  for (int back = 0; back < len; back++)
    if (path[score - back] == p) return 0;
  return 1;
}

int main(void) {
  int lines, u, v;
  scanf("%d %d", &n, &lines);
  for (; lines; lines--) {
    scanf("%d %d", &u, &v);
    has_apple[AT(u, v)] = 1;
  }
  scanf("%d", &lines);
  while (scanf("%d ", &u) == 1) plan[u] = getchar();

  const int moves[] = {AT(0, 1), AT(1, 0), AT(0, -1), AT(-1, 0)};
  unsigned dir = 0;
  while (is_safe(v = path[score] + moves[dir % 4])) {
    path[++score] = v;
    len += has_apple[v];
    has_apple[v] = 0;
    dir += (plan[score] == 'D') - (plan[score] == 'L');
  }
  printf("%d\n", score);
}
