// verdict: wrong-answer
// fault: pick-up counts only once a farther cell is seen
// situations: farthest-cell farthest-pick-up
#include <stdio.h>

int size, obstacle[21][21], ticket[21][21];
int tr, tc, line_r[400], line_c[400], line_d[400], line_n;

void line_up(void) {
  int queued[21][21] = {{0}};
  line_r[0] = tr, line_c[0] = tc, line_n = queued[tr][tc] = 1;
  for (int at = 0; at != line_n; ++at) {
    for (int r = line_r[at] - 1; r <= line_r[at] + 1; ++r) {
      for (int c = line_c[at] - 1; c <= line_c[at] + 1; ++c) {
        if ((r != line_r[at] && c != line_c[at]) || !r || !c || r > size || c > size) continue;
        if (obstacle[r][c] || queued[r][c]) continue;
        queued[r][c] = 1;
        line_r[line_n] = r, line_c[line_n] = c, line_d[line_n++] = line_d[at] + 1;
      }
    }
  }
}

int pick_up(void) {
  int best = -1;
  line_up();
  for (int at = 0; at < line_n; ++at) {
    if (best >= 0 && line_d[at] > line_d[best]) return line_d[best];
    if (!ticket[line_r[at]][line_c[at]]) continue;
    if (best < 0 || line_r[at] < tr || (line_r[at] == tr && line_c[at] < tc))
      best = at, tr = line_r[at], tc = line_c[at];
  }
  return -1;
}

int drop_off(void) {
  int code = ticket[tr][tc];
  ticket[tr][tc] = 0;
  line_up();
  tr = code / 100, tc = code % 100;
  while (line_n--)
    if (line_r[line_n] == tr && line_c[line_n] == tc) return line_d[line_n];
  return -1;
}

int main(void) {
  int riders, gauge, p[4];
  scanf("%d %d %d", &size, &riders, &gauge);
  for (tr = 1; tr <= size; ++tr)
    for (tc = 1; tc <= size; ++tc) scanf("%d", &obstacle[tr][tc]);
  scanf("%d %d", &tr, &tc);
  while (scanf("%d %d %d %d", p, p + 1, p + 2, p + 3) == 4) ticket[p[0]][p[1]] = p[2] * 100 + p[3];
  do {
    int there = pick_up(), back = there < 0 ? -1 : drop_off();
    gauge = back < 0 || gauge < there + back ? -1 : gauge + back - there;
  } while (--riders && gauge >= 0);
  printf("%d\n", gauge);
}
