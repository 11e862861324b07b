// verdict: wrong-answer
// mistakes: start-cell-not-body
//
// Marks the head before it clears the tail, so (1,1) is unmarked again after the head enters it.
#include <cstdio>
#include <queue>
using namespace std;

int N, K, L, MAP[101][101];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
char cmd[10200];

int simulate() {
  queue<pair<int, int>> q;
  q.push({1, 1});
  for (int sec = 1, dir = 1;; sec++) {
    int ny = q.back().first + dy[dir], nx = q.back().second + dx[dir];
    if (ny <= 0 || nx <= 0 || ny > N || nx > N || MAP[ny][nx] == 2) return sec;
    bool ate = MAP[ny][nx] == 1;
    MAP[ny][nx] = 2;
    q.push({ny, nx});
    if (!ate) {
      MAP[q.front().first][q.front().second] = 0;
      q.pop();
    }
    if (cmd[sec]) dir = (dir + (cmd[sec] == 'L' ? 3 : 1)) % 4;
  }
}

int main() {
  scanf("%d%d", &N, &K);
  for (int i = 0, a, b; i < K && scanf("%d%d", &a, &b); i++) MAP[a][b] = 1;
  scanf("%d", &L);
  for (int i = 0, x; i < L && scanf("%d", &x); i++) scanf(" %c", &cmd[x]);
  printf("%d", simulate());
}
