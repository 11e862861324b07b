// verdict: wrong-answer
// mistakes: empty-on-arrival-fails:except-last
// listed: no
#include <stdio.h>
#include <string.h>

enum { ROW = 22 };
int road[ROW * ROW], bound_for[ROW * ROW], steps[ROW * ROW];

int read_cell(void) {
  int r, c;
  scanf("%d %d", &r, &c);
  return r * ROW + c;
}

void measure_from(int origin) {
  const int hop[] = {-ROW, -1, 1, ROW};
  int line[ROW * ROW] = {origin}, length = 1;
  memset(steps, 1, sizeof steps);  // About 16 million, more than any fuel.
  steps[origin] = 0;
  for (int i = 0; i < 4 * length; i++) {
    int from = line[i / 4], to = from + hop[i % 4];
    if (road[to] && steps[to] > steps[from] + 1) steps[line[length++] = to] = steps[from] + 1;
  }
}

int main(void) {
  int n, left, fuel, wall;
  scanf("%d %d %d", &n, &left, &fuel);
  for (int i = 0; i < n * n; i++) scanf("%d", &wall), road[(i / n + 1) * ROW + i % n + 1] = !wall;
  int cab = read_cell();
  for (int i = 0; i < left; i++) {
    int start = read_cell();
    bound_for[start] = read_cell();
  }
  while (left--) {
    int pick = 0;
    measure_from(cab);
    for (int cell = 0; cell < ROW * ROW; cell++)
      if (bound_for[cell] && (!pick || steps[cell] < steps[pick])) pick = cell;
    fuel -= steps[pick];
    measure_from(pick);
    cab = bound_for[pick], bound_for[pick] = 0;
    fuel -= steps[cab];
    if (fuel < 0 || (fuel == 0 && left > 0)) return !puts("-1");
    fuel += 2 * steps[cab];
  }
  printf("%d\n", fuel);
}
