// verdict: wrong-answer
// situations: hits-top-wall long-game over-100-seconds
// faults: 2
//
// The top wall is tested as if rows counted from 0. And the clock is a char.
#include <stdio.h>

struct {
  int y, x;
} log_of[20000] = {{1, 1}};
int N, fruit[103][103], steer[20000];

int blocked(int newest, int oldest) {
  int y = log_of[newest].y, x = log_of[newest].x;
  while (oldest < newest && (log_of[oldest].y != y || log_of[oldest].x != x)) oldest++;
  return oldest < newest || y < 0 || y > N || x < 1 || x > N;
}

int main(void) {
  int K, p, q, newest = 0, oldest = 0, face = 0;
  unsigned char clock = 0;
  char letter[4];
  scanf("%d %d", &N, &K);
  for (; K > 0; K--, fruit[p][q]++) scanf("%d %d", &p, &q);
  scanf("%*d");
  while (scanf("%d %3s", &p, letter) == 2) steer[p] = letter[0] == 'L' ? -1 : 1;
  do {
    int* here = &fruit[log_of[newest].y][log_of[newest].x];
    if (newest > 0 && !*here) oldest++;
    *here = 0;
    face = (face + steer[newest]) & 3;
    log_of[newest + 1].y = log_of[newest].y + (2 - face) * (face % 2);
    log_of[newest + 1].x = log_of[newest].x + (1 - face) * (1 - face % 2);
    clock++;
  } while (!blocked(++newest, oldest));
  printf("%d\n", clock);
}
