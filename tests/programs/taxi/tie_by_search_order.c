// verdict: wrong-answer
// mistakes: tie-by-search-order:LURD
#include <stdio.h>

#define W 22
int open[W * W], target[W * W], here, gas;

// Drives to the cell `goal`, or for 0 to the first passenger met. Returns the distance.
int drive(int goal) {
  int line[W * W] = {here}, seen[W * W] = {0}, end = 1;
  seen[here] = 1;
  for (int* p = line; p < line + end; p++) {
    if (goal ? *p == goal : target[*p]) {
      here = *p;
      return seen[here] - 1;
    }
    int around[] = {*p - 1, *p - W, *p + 1, *p + W};
    for (int k = 0; k < 4; k++)
      if (open[around[k]] && !seen[around[k]]) seen[line[end++] = around[k]] = seen[*p] + 1;
  }
  return 9999999;
}

int spot(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  return a * W + b;
}

int main(void) {
  int n, m, v;
  scanf("%d %d %d", &n, &m, &gas);
  for (int a = 1; a <= n; a++)
    for (int b = 1; b <= n; b++) scanf("%d", &v), open[a * W + b] = !v;
  here = spot();
  for (int i = 0; i < m; i++) v = spot(), target[v] = spot();
  while (m-- && gas >= 0) {
    gas -= drive(0);
    int goal = target[here];
    target[here] = 0;
    int paid = drive(goal);
    gas = gas < paid ? -1 : gas + paid;
  }
  printf("%d\n", gas);
}
