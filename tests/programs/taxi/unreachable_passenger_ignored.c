// verdict: wrong-answer
// mistakes: unreachable-passenger-ignored
#include <stdio.h>
#include <string.h>

typedef struct {
  short row, col;
} Place;
typedef struct {
  short mark[22][22];
} Sheet;

Sheet blank;  // 0 on roads, -1 elsewhere.
Place bound_for[22][22];

Sheet survey(Place from) {
  Sheet s = blank;
  Place list[400] = {from}, *out = list, *in = list + 1;
  s.mark[from.row][from.col] = 1;
  while (out != in) {
    Place p = *out++;
    for (int a = 0, b = 1, turn = 0, t; turn < 4; turn++, t = a, a = b, b = -t) {
      if (s.mark[p.row + a][p.col + b] != 0) continue;
      s.mark[p.row + a][p.col + b] = s.mark[p.row][p.col] + 1;
      *in++ = (Place){p.row + a, p.col + b};
    }
  }
  return s;
}

int main(void) {
  int n, fuel;
  Place cab, p;
  memset(&blank, -1, sizeof blank);
  scanf("%d %*d %d", &n, &fuel);
  for (int k = 0, v; k < n * n; k++) scanf("%d", &v), blank.mark[1 + k / n][1 + k % n] = -v;
  scanf("%hd %hd", &cab.row, &cab.col);
  for (Place q; scanf("%hd %hd %hd %hd", &p.row, &p.col, &q.row, &q.col) == 4;)
    bound_for[p.row][p.col] = q;
  while (fuel >= 0) {
    Sheet s = survey(cab);
    int least = 1000;
    for (Place q = {n, n}; q.row;
         q = q.col > 1 ? (Place){q.row, q.col - 1} : (Place){q.row - 1, n}) {
      int mark = s.mark[q.row][q.col];
      if (bound_for[q.row][q.col].row && mark > 0 && mark <= least) least = mark, p = q;
    }
    if (least == 1000) break;  // Everyone has been served.
    cab = bound_for[p.row][p.col];
    bound_for[p.row][p.col].row = 0;
    int ride = survey(p).mark[cab.row][cab.col] - 1;
    fuel -= least - 1;
    fuel = ride < 0 || ride > fuel ? -1 : fuel + ride;
  }
  printf("%d\n", fuel);
}
