// verdict: wrong-answer
// mistakes: grows-a-second-late
#include <stdio.h>

enum { SIDE = 102 };
int food[SIDE * SIDE], taken[SIDE * SIDE], trail[10200], twist[10200];

int main(void) {
  const int stride[] = {1, SIDE, -1, -SIDE};
  int n, count, a, b, way = 0, oldest = 0, hungry = 1, now = 0;
  char letter;
  scanf("%d %d", &n, &count);
  while (count-- && scanf("%d %d", &a, &b)) food[a * SIDE + b] = 1;
  scanf("%d", &count);
  while (count-- && scanf("%d %c", &a, &letter)) twist[a] = letter == 'D' ? 1 : 3;

  taken[trail[0] = SIDE + 1] = 1;
  for (;;) {
    int at = trail[now] + stride[way];
    trail[++now] = at;
    if (at / SIDE < 1 || at / SIDE > n || at % SIDE < 1 || at % SIDE > n || taken[at]) break;
    taken[at] = 1;
    if (hungry) taken[trail[oldest++]] = 0;
    hungry = !food[at];
    food[at] = 0;
    way = (way + twist[now]) % 4;
  }
  printf("%d\n", now);
}
