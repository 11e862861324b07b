// verdict: wrong-answer
// mistakes: tail-leaves-first
#include <stdio.h>

typedef struct {
  int x, y;
} Pos;

Pos part[105], apples[100];
int size, apple_count, length = 1;

int eat(Pos p) {
  for (int i = 0; i < apple_count; i++)
    if (apples[i].x == p.x && apples[i].y == p.y) {
      apples[i] = apples[--apple_count];
      return 1;
    }
  return 0;
}

int crawl(int vx, int vy) {
  Pos head = {part[0].x + vx, part[0].y + vy};
  length += eat(head);
  for (int i = length - 1; i > 0; i--) part[i] = part[i - 1];
  part[0] = head;
  for (int i = 1; i < length; i++)
    if (part[i].x == head.x && part[i].y == head.y) return 0;
  return head.x >= 1 && head.x <= size && head.y >= 1 && head.y <= size;
}

int main(void) {
  scanf("%d %d", &size, &apple_count);
  for (int i = 0; i < apple_count; i++) scanf("%d %d", &apples[i].y, &apples[i].x);
  int when = 0, vx = 1, vy = 0, clock = 1;
  char how;
  scanf("%*d %d %c", &when, &how);
  part[0] = (Pos){1, 1};
  for (; crawl(vx, vy); clock++) {
    if (clock != when) continue;
    int old = vx;
    vx = how == 'D' ? -vy : vy;
    vy = how == 'D' ? old : -old;
    scanf("%d %c", &when, &how);
  }
  printf("%d\n", clock);
}
