// verdict: time-limit
// fault: search never ends on an unreachable destination
// situations: unreachable-destination
#include <stdio.h>

int n, m, oil, lane[22][22], paint[22][22], exit_row[22][22], exit_col[22][22];

void start_paint(int r, int c) {
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) paint[i][j] = i == r && j == c;
}

void add_coat(int coat) {
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++)
      if (lane[i][j] && !paint[i][j] &&
          (paint[i - 1][j] == coat || paint[i + 1][j] == coat || paint[i][j - 1] == coat ||
           paint[i][j + 1] == coat))
        paint[i][j] = coat + 1;
}

int go_to_passenger(int* r, int* c) {
  start_paint(*r, *c);
  for (int coat = 1; coat <= n * n && oil > 0; add_coat(coat++), oil--)
    for (*r = 1; *r <= n; ++*r)
      for (*c = 1; *c <= n; ++*c)
        if (paint[*r][*c] && exit_row[*r][*c]) return 1;
  return 0;
}

int main(void) {
  int r, c, a, b;
  scanf("%d %d %d", &n, &m, &oil);
  for (a = 0; a < n * n; a++) scanf("%d", &b), lane[a / n + 1][a % n + 1] = b ^ 1;
  scanf("%d %d", &r, &c);
  while (scanf("%d %d", &a, &b) == 2) scanf("%d %d", exit_row[a] + b, exit_col[a] + b);
  while (m > 0 && go_to_passenger(&r, &c)) {
    a = exit_row[r][c], b = exit_col[r][c];
    exit_row[r][c] = 0;
    start_paint(r, c);
    unsigned ride = 0;
    while (!paint[a][b]) add_coat(++ride);
    if (ride > oil) break;
    oil += ride, r = a, c = b, m--;
  }
  printf("%d\n", m > 0 ? -1 : oil);
}
