// verdict: wrong-answer
// mistakes: apple-stays
#include <stdio.h>

struct Square {
  int apple, stamp;
} field[102][102];
struct Order {
  int time;
  char side;
} order[101];

int main(void) {
  int n, m, i, j;
  for (scanf("%d %d", &n, &m); m > 0; m--) {
    scanf("%d %d", &i, &j);
    field[i][j].apple = 1;
  }
  scanf("%d", &m);
  for (i = 0; i < m; i++) scanf("%d %c", &order[i].time, &order[i].side);

  // A square is part of the snake while its stamp is no older than the tail's.
  struct Order* next = order;
  int tail_stamp = 1, now = 0, angle = 0;
  field[i = 1][j = 1].stamp = 1;
  while (++now) {
    switch (angle) {
      case 0:
        j++;
        break;
      case 90:
        i++;
        break;
      case 180:
        j--;
        break;
      default:
        i--;
    }
    if (!i || !j || i > n || j > n || field[i][j].stamp >= tail_stamp) break;
    field[i][j].stamp = now + 1;
    if (!field[i][j].apple) tail_stamp++;
    if (next->time == now) angle = (angle + (next++->side == 'D' ? 90 : 270)) % 360;
  }
  printf("%d\n", now);
}
