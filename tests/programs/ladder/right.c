// verdict: passed
#include <stdio.h>

int n, width, length[3005], from_right[3005];

int left_end(int i, int t) {
  int room = width - length[i];
  if (room == 0) return 0;
  int phase = (t + from_right[i] * room) % (2 * room);
  return phase <= room ? phase : 2 * room - phase;
}

int main(void) {
  scanf("%d %d", &n, &width);
  for (int i = 1; i <= n; i++) scanf("%d %d", &length[i], &from_right[i]);
  int t = 0, at = 1;
  while (at < n) {
    int low = left_end(at, t), high = left_end(at + 1, t);
    if (low <= high + length[at + 1] && high <= low + length[at]) {
      at += 1;
    } else {
      t += 1;
    }
  }
  printf("%d\n", t);
  return 0;
}
