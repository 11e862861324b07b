// verdict: wrong-answer
// mistakes: start-cell-not-body fatal-second-not-counted
#include <stdio.h>

int B[100][100], Q[11000][2], qs, qe = 1, N, T, D;
int DIR[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
char C[11000][2];

void input(void) {
  int cnt, p, q;
  scanf("%d", &N);
  scanf("%d", &cnt);
  for (int i = 0; i < cnt; i++) {
    scanf("%d %d", &p, &q);
    B[p - 1][q - 1] = -1;
  }
  scanf("%d", &cnt);
  for (int i = 0; i < cnt; i++) {
    scanf("%d", &p);
    scanf("%1s", C[p]);
  }
}

int main(void) {
  input();
  while (1) {
    unsigned y = Q[qe][0] = Q[qe - 1][0] + DIR[D][0];
    unsigned x = Q[qe][1] = Q[qe - 1][1] + DIR[D][1];
    qe++;
    if (y >= N || x >= N || B[y][x] == 1) break;
    if (B[y][x] == 0) {
      B[Q[qs][0]][Q[qs][1]] = 0;
      qs++;
    }
    B[y][x] = 1;
    T++;
    if (C[T][0] == 'L') D = D == 3 ? 0 : D + 1;
    if (C[T][0] == 'D') D = D == 0 ? 3 : D - 1;
  }
  printf("%d", T);
}
