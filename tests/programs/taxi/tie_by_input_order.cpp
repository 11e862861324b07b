// verdict: wrong-answer
// mistakes: tie-by-input-order
#include <cstdio>

const int INF = 1e8;
int N, M, F, blocked[400], table[400][400], src[400], dst[400];
bool served[400];

void fill_row(int s) {
  int* d = table[s];
  int q[400], h = 0, t = 0;
  for (int v = 0; v < N * N; v++) d[v] = INF;
  auto visit = [&](int v, int cost) {
    if (!blocked[v] && d[v] == INF) d[q[t++] = v] = cost;
  };
  for (visit(s, 0); h < t; h++) {
    int u = q[h];
    if (u >= N) visit(u - N, d[u] + 1);
    if (u + N < N * N) visit(u + N, d[u] + 1);
    if (u % N) visit(u - 1, d[u] + 1);
    if ((u + 1) % N) visit(u + 1, d[u] + 1);
  }
}

int vertex() {
  int r, c;
  scanf("%d%d", &r, &c);
  return (r - 1) * N + c - 1;
}

int main() {
  scanf("%d%d%d", &N, &M, &F);
  for (int v = 0; v < N * N; v++) scanf("%d", blocked + v);
  for (int v = 0; v < N * N; v++) fill_row(v);
  int pos = vertex();
  for (int i = 0; i < M; i++) src[i] = vertex(), dst[i] = vertex();
  for (int round = 0; round < M; round++) {
    int b = -1;
    for (int i = 0; i < M; i++)
      if (!served[i] && (b < 0 || table[pos][src[i]] < table[pos][src[b]])) b = i;
    F -= table[pos][src[b]] + table[src[b]][dst[b]];
    if (F < 0) return puts("-1"), 0;
    F += table[src[b]][dst[b]] * 2;
    served[b] = true;
    pos = dst[b];
  }
  printf("%d\n", F);
}
