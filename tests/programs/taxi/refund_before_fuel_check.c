// verdict: wrong-answer
// mistakes: refund-before-fuel-check
#include <stdio.h>

#define NONE 5000
#define EACH(i, j)             \
  for (int i = 1; i <= N; i++) \
    for (int j = 1; j <= N; j++)

int N, M, tank, A[22][22], D[22][22], to[22][22][2];

int lower(int* cell, int neighbour) {
  return neighbour + 1 < *cell ? *cell = neighbour + 1 : 0;
}

void relax_from(int r, int c) {
  for (int i = 0; i < 22 * 22; i++) D[i / 22][i % 22] = NONE;
  D[r][c] = 0;
  for (int changed = 1; changed;) {
    changed = 0;
    EACH(i, j) {
      if (A[i][j]) continue;
      changed |= lower(&D[i][j], D[i - 1][j]) | lower(&D[i][j], D[i + 1][j]);
      changed |= lower(&D[i][j], D[i][j - 1]) | lower(&D[i][j], D[i][j + 1]);
    }
  }
}

int main(void) {
  int r, c, pr, pc;
  scanf("%d%d%d", &N, &M, &tank);
  EACH(i, j) {
    scanf("%d", &A[i][j]);
  }
  scanf("%d%d", &r, &c);
  while (scanf("%d%d", &pr, &pc) > 0) scanf("%d%d", to[pr][pc], to[pr][pc] + 1);
  for (; M; M--) {
    relax_from(r, c);
    pr = pc = 0;
    EACH(i, j) {
      if (to[i][j][0] && D[i][j] < D[pr][pc]) pr = i, pc = j;
    }
    if (!pr) break;
    tank -= D[pr][pc];
    r = to[pr][pc][0], c = to[pr][pc][1], to[pr][pc][0] = 0;
    relax_from(pr, pc);
    tank += D[r][c];  // Spends the ride and gains it twice.
    if (D[r][c] == NONE || tank < 0) break;
  }
  printf("%d\n", M ? -1 : tank);
}
