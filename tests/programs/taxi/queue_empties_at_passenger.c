// verdict: wrong-answer
// situations: pick-up-in-bottleneck
#include <stdio.h>
#include <string.h>

enum { ROW = 22 };
int road[ROW * ROW], bound_for[ROW * ROW], steps[ROW * ROW];

int read_cell(void) {
  int r, c;
  scanf("%d %d", &r, &c);
  return r * ROW + c;
}

// The first of the nearest passengers, or with a `goal` that cell; 0 if there is none.
int seek(int origin, int goal) {
  const int hop[] = {ROW, 1, -ROW, -1};
  int line[ROW * ROW] = {origin}, length = 1, best = 0;
  memset(steps, -1, sizeof steps);
  steps[origin] = 0;
  if (!goal && bound_for[origin]) return origin;
  for (int i = 0; i < length; i++) {
    if (best && steps[line[i]] == steps[best]) return best;
    for (int k = 0; k < 4; k++) {
      int to = line[i] + hop[k];
      if (!road[to] || steps[to] >= 0) continue;
      steps[to] = steps[line[i]] + 1;
      if (to == goal) return goal;
      if (goal || !bound_for[to]) {
        line[length++] = to;
      } else if (!best || to < best) {
        best = to;
      }
    }
  }
  return 0;
}

int main(void) {
  int n, m, fuel, wall;
  scanf("%d %d %d", &n, &m, &fuel);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) scanf("%d", &wall), road[r * ROW + c] = wall == 0;
  int cab = read_cell();
  for (int i = 0; i < m; i++) {
    int start = read_cell();
    bound_for[start] = read_cell();
  }
  for (; m > 0; m--) {
    int start = seek(cab, 0);
    if (!start) break;
    fuel -= steps[start];
    cab = seek(start, bound_for[start]);
    if (!cab || steps[cab] > fuel) break;
    fuel += steps[cab];
    bound_for[start] = 0;
  }
  printf("%d\n", m ? -1 : fuel);
}
