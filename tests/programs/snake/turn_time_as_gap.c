// verdict: wrong-answer
// mistakes: turn-time-as-gap
#include <stdio.h>
#include <stdlib.h>

struct Node {
  int r, c;
  struct Node* newer;
} * head, *tail;
char map[105][105];
int n, total, vr, vc = 1;

void go(void) {
  struct Node* node = calloc(1, sizeof *node);
  node->r = head->r + vr;
  node->c = head->c + vc;
  total++;
  char* cell = &map[node->r][node->c];
  if (node->r % (n + 1) == 0 || node->c % (n + 1) == 0 || *cell == 'S') {
    printf("%d\n", total);
    exit(0);
  }
  head = head->newer = node;
  if (*cell != 'A') {
    map[tail->r][tail->c] = 0;
    tail = tail->newer;
  }
  *cell = 'S';
}

int main(void) {
  static struct Node first = {1, 1, NULL};
  int count, a, b;
  head = tail = &first;
  map[1][1] = 'S';
  scanf("%d %d", &n, &count);
  while (count-- && scanf("%d %d", &a, &b)) map[a][b] = 'A';
  scanf("%d", &count);
  for (char c; count-- && scanf("%d %c", &a, &c);) {
    for (int i = 0; i < a; i++) go();
    b = vr;
    if (c == 'L') vr = -vc, vc = b;
    if (c == 'D') vr = vc, vc = -b;
  }
  for (;;) go();
}
