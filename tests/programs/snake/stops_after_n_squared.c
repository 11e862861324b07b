// verdict: wrong-answer
// mistakes: stops-after-n-squared
#include <stdio.h>

// A cell is body while fewer seconds than the snake's length have passed since the head was there.
int entered[102][102], apple[102][102];
char order[10001];

int main(void) {
  int n, many, r, c, length = 1, down = 0, across = 1, t;
  for (scanf("%d %d", &n, &many); many > 0; many--) scanf("%d %d", &r, &c), apple[r][c] = 1;
  for (scanf("%d", &many); many > 0; many--) scanf("%d ", &t), order[t] = getchar();

  r = c = entered[1][1] = 1;
  for (t = 1; t < n * n; t++) {
    r += down, c += across;
    if (r == 0 || c == 0 || r > n || c > n) break;
    if (entered[r][c] && t - entered[r][c] < length) break;
    entered[r][c] = t + 1;
    length += apple[r][c], apple[r][c] = 0;
    int was_down = down;
    if (order[t] == 'D') down = across, across = -was_down;
    if (order[t] == 'L') down = -across, across = was_down;
  }
  printf("%d\n", t);
}
