// verdict: wrong-answer
// mistakes: inside-missed
#include <stdio.h>

typedef struct {
  int s, e, v;
} Bar;
int L;

void tick(Bar* b) {
  if (b->s == 0)
    b->v = b->e < L;
  else if (b->e == L)
    b->v = -1;
  b->s += b->v, b->e += b->v;
}

Bar read_bar(int age) {
  int len, d;
  scanf("%d%d", &len, &d);
  Bar b = {d * (L - len), d ? L : len, 0};
  for (age = len < L ? age % (2 * (L - len)) : 0; age > 0; age--) tick(&b);
  return b;
}

int on(int x, Bar b) {
  return b.s <= x && x <= b.e;
}

int main(void) {
  int N, T = 0;
  scanf("%d%d", &N, &L);
  for (Bar me = read_bar(0), up; --N; me = up) {
    for (up = read_bar(T); !on(me.s, up) && !on(me.e, up); T++) tick(&me), tick(&up);
  }
  printf("%d\n", T);
}
