// verdict: wrong-answer
// mistakes: top-floor-skipped
#include <stdio.h>

int main(void) {
  static int stick[3001][2];
  int n, l, best = 0;
  scanf("%d %d", &n, &l);
  for (int i = 1; i <= n; i++) scanf("%d %d", stick[i], stick[i] + 1);
  for (int i = 1; i < n - 1; i++) {
    int wait = (l - stick[i][0] - stick[i + 1][0]) / 2;
    if (stick[i][1] + stick[i + 1][1] == 1 && wait > best) best = wait;
  }
  printf("%d\n", best);
}
