// verdict: wrong-answer
// mistakes: no-self-collision
#include <stdio.h>

int main(void) {
  int n, apples, turns, at[2] = {1, 1}, heading = 0, elapsed = 0;
  scanf("%d%d", &n, &apples);
  while (apples--) scanf("%*d%*d");  // The length does not change where the head goes.
  scanf("%d", &turns);
  for (;; turns--) {
    int until = 1000000;
    char way[2] = "D";
    if (turns > 0) scanf("%d%1s", &until, way);
    int* axis = &at[heading % 2];
    int room = heading < 2 ? n - *axis : *axis - 1;
    if (until - elapsed > room) {
      printf("%d\n", elapsed + room + 1);
      return 0;
    }
    *axis += heading < 2 ? until - elapsed : elapsed - until;
    elapsed = until;
    heading = (heading + (*way == 'D' ? 1 : 3)) & 3;
  }
}
