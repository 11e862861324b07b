// verdict: wrong-answer
// mistakes: one-floor-per-second
#include <cstdio>
#include <cstdlib>

int N, L, len[3000], dir[3000];

int centre(int i, int time) {
  const int span = L - len[i];
  const int gone = span ? span - abs(span - time % (span * 2)) : 0;
  return dir[i] ? L - len[i] / 2 - gone : len[i] / 2 + gone;
}

int main() {
  scanf("%d %d", &N, &L);
  for (int i = 0; i < N; i++) scanf("%d %d", len + i, dir + i);
  for (int time = 0, cur = 0;; time++) {
    if (cur < N - 1 &&
        2 * abs(centre(cur, time) - centre(cur + 1, time)) <= len[cur] + len[cur + 1])
      cur++;
    if (cur == N - 1) return printf("%d\n", time), 0;
  }
}
