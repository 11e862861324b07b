// verdict: wrong-answer
// mistakes: nearest-ignores-walls
#include <stdio.h>
#include <stdlib.h>

struct Guest {
  int r, c, to_r, to_c;
} guests[400];
int size, count, energy, row, col;
unsigned lanes[22];

int by_nearness(const void* left, const void* right) {
  const struct Guest *a = left, *b = right;
  int diff = abs(a->r - row) + abs(a->c - col) - abs(b->r - row) - abs(b->c - col);
  return diff ? diff : a->r != b->r ? a->r - b->r : a->c - b->c;
}

int move_to(int r, int c) {
  unsigned wet[22] = {0};
  int steps = 0;
  for (wet[row] = 1u << col; !(wet[r] >> c & 1); steps++) {
    if (energy-- == 0 || steps > size * size) puts("-1"), exit(0);
    unsigned above = 0;
    for (int i = 1; i <= size; i++) {
      unsigned old = wet[i];
      wet[i] = (old | old << 1 | old >> 1 | above | wet[i + 1]) & lanes[i];
      above = old;
    }
  }
  row = r, col = c;
  return steps;
}

int main(void) {
  scanf("%d %d %d", &size, &count, &energy);
  for (int i = 0, w; i < size * size && scanf("%d", &w); i++)
    lanes[i / size + 1] |= !w << (i % size + 1);
  scanf("%d %d", &row, &col);
  for (struct Guest* g = guests; g < guests + count; g++)
    scanf("%d %d %d %d", &g->r, &g->c, &g->to_r, &g->to_c);
  for (struct Guest* g = guests; count; g++, count--) {
    qsort(g, count, sizeof *g, by_nearness);
    move_to(g->r, g->c);
    int used = move_to(g->to_r, g->to_c);
    energy += used + used;
  }
  printf("%d\n", energy);
}
