// verdict: wrong-answer
// fault: unreachable distance is INT_MAX and overflows
// situations: unreachable-destination
// crash: overflow 54
#include <limits.h>
#include <stdio.h>

struct Person {
  int from, to, done;
} person[400];
int n, solid[20][20], cost[400], pending[400], waiting;

void offer(int r, int c, int value) {
  if (r < 0 || c < 0 || r >= n || c >= n) return;
  if (solid[r][c] || cost[r * 20 + c] != INT_MAX) return;
  cost[r * 20 + c] = value;
  pending[waiting++] = r * 20 + c;
}

void costs_from(int origin) {
  for (int i = 0; i < 400; i++) cost[i] = INT_MAX;
  waiting = 0;
  offer(origin / 20, origin % 20, 0);
  for (int i = 0; i < waiting; i++) {
    int r = pending[i] / 20, c = pending[i] % 20, next = cost[pending[i]] + 1;
    offer(r + 1, c, next), offer(r - 1, c, next), offer(r, c + 1, next), offer(r, c - 1, next);
  }
}

void read_place(int* place) {
  int r, c;
  scanf("%d %d", &r, &c);
  *place = r * 20 + c - 21;
}

int main(void) {
  int m, fuel, taxi;
  scanf("%d %d %d", &n, &m, &fuel);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf("%d", &solid[r][c]);
  read_place(&taxi);
  for (int i = 0; i < m; i++) read_place(&person[i].from), read_place(&person[i].to);
  for (int i = 0; i < m && fuel != -1; i++) {
    costs_from(taxi);
    struct Person* next = NULL;
    for (struct Person* p = person; p < person + m; p++) {
      if (p->done || (next && cost[p->from] > cost[next->from])) continue;
      if (!next || cost[p->from] < cost[next->from] || p->from < next->from) next = p;
    }
    int approach = cost[next->from];
    next->done = 1;
    costs_from(next->from);
    taxi = next->to;
    if (approach > fuel || approach + cost[taxi] > fuel) {
      fuel = -1;
    } else {
      fuel += cost[taxi] - approach;
    }
  }
  printf("%d\n", fuel);
}
