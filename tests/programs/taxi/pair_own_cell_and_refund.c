// verdict: wrong-answer
// mistakes: own-cell-missed refund-includes-approach
#include <stdio.h>

int W, cells[484], people, info[400][2], odo[484];

// Leaves 0 in odo for the cells that were not reached, and for `from` itself.
void sweep(int from) {
  int fifo[484], n = 0;
  for (int i = 0; i < W * W; i++) odo[i] = 0;
  for (int k = 0, p = from;; p = fifo[k++]) {
    for (int s = 0; s < 4; s++) {
      int q = p + (s & 1 ? 1 : -1) * (s & 2 ? W : 1);
      if (cells[q] == '0' && q != from && !odo[q]) odo[q] = odo[p] + 1, fifo[n++] = q;
    }
    if (k == n) return;
  }
}

int main(void) {
  int fuel, y, x, me;
  scanf("%d %d %d", &W, &people, &fuel);
  W += 2;
  for (y = 1; y < W - 1; y++)
    for (x = 1; x < W - 1; x++) scanf(" "), cells[y * W + x] = getchar();
  scanf("%d %d", &y, &x), me = y * W + x;
  for (int i = 0; i < 2 * people; i++) scanf("%d %d", &y, &x), info[i / 2][i % 2] = y * W + x;
  for (int todo = people; todo; todo--) {
    int* sel = NULL;
    sweep(me);
    for (int i = 0; i < people; i++) {
      int p = info[i][0];
      if (odo[p] && (!sel || odo[p] < odo[*sel] || (odo[p] == odo[*sel] && p < *sel)))
        sel = info[i];
    }
    if (!sel) return !puts("-1");
    int burnt = odo[*sel];
    sweep(*sel);
    *sel = 0, me = sel[1];
    burnt += odo[me];
    if (!odo[me] || burnt > fuel) return !puts("-1");
    fuel += burnt;
  }
  printf("%d\n", fuel);
}
