// verdict: wrong-answer
// mistakes: passengers-block-the-road
#include <stdio.h>

struct Item {
  int i, j, len;
} queue[401], car, drop[402];
int side, board[20][20];  // 0 road, 1 wall, from 2 on a passenger.
int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};

int explore(int empty_only) {
  char used[20][20] = {{0}};
  int rear = 0;
  queue[rear++] = (struct Item){car.i, car.j, 0};
  used[car.i][car.j] = 1;
  for (int front = 0; front < rear; front++)
    for (int k = 0; k < 4; k++) {
      struct Item t = {queue[front].i + di[k], queue[front].j + dj[k], queue[front].len + 1};
      if (t.i < 0 || t.j < 0 || t.i == side || t.j == side || used[t.i][t.j]++) continue;
      if (empty_only ? board[t.i][t.j] == 0 : board[t.i][t.j] != 1) queue[rear++] = t;
    }
  return rear;
}

int one_job(int fuel) {
  struct Item pick = {0, 0, 777};
  for (int k = explore(0); k--;) {
    struct Item t = queue[k];
    if (board[t.i][t.j] > 1 &&
        (t.len * 20 + t.i) * 20 + t.j < (pick.len * 20 + pick.i) * 20 + pick.j)
      pick = t;
  }
  if (pick.len == 777) return -1;
  struct Item home = drop[board[pick.i][pick.j]];
  board[pick.i][pick.j] = 0;
  car = pick;
  for (int k = explore(1); k--;) {
    car = queue[k];
    if (car.i == home.i - 1 && car.j == home.j - 1)
      return pick.len + car.len > fuel ? -1 : fuel - pick.len + car.len;
  }
  return -1;
}

int main(void) {
  int jobs, fuel;
  scanf("%d %d %d", &side, &jobs, &fuel);
  for (int k = 0; k < side * side; k++) scanf("%d", &board[k / side][k % side]);
  scanf("%d %d", &car.i, &car.j);
  car.i--, car.j--;
  for (int k = 2, i, j; k < jobs + 2; board[i - 1][j - 1] = k++)
    scanf("%d %d %d %d", &i, &j, &drop[k].i, &drop[k].j);
  while (jobs-- && fuel != -1) fuel = one_job(fuel);
  printf("%d\n", fuel);
}
