// verdict: passed
#include <stdio.h>
#include <string.h>

int n, m, fuel, wall[24][24], who[24][24], dist[24][24], goal_r[402], goal_c[402];
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void search(int r, int c) {
  int qr[600], qc[600], size = 1;
  memset(dist, -1, sizeof dist);
  dist[qr[0] = r][qc[0] = c] = 0;
  for (int i = 0; i < size; i++) {
    for (int d = 0; d < 4; d++) {
      int y = qr[i] + dr[d], x = qc[i] + dc[d];
      if (y < 1 || x < 1 || y > n || x > n) continue;
      if (wall[y][x] || dist[y][x] >= 0) continue;
      dist[y][x] = dist[qr[i]][qc[i]] + 1;
      qr[size] = y;
      qc[size++] = x;
    }
  }
}

int work(int r, int c) {
  for (int done = 0; done < m; done++) {
    search(r, c);
    int approach = 999;
    for (int y = 1; y <= n; y++) {
      for (int x = 1; x <= n; x++) {
        if (who[y][x] && dist[y][x] >= 0 && dist[y][x] < approach) {
          approach = dist[r = y][c = x];
        }
      }
    }
    if (approach == 999) return -1;
    int id = who[r][c];
    who[r][c] = 0;
    search(r, c);
    int ride = dist[r = goal_r[id]][c = goal_c[id]];
    if (ride < 0) return -1;
    fuel -= approach + ride;
    if (fuel < 0) return -1;
    fuel += 2 * ride;
  }
  return fuel;
}

int main(void) {
  int r, c, y, x;
  scanf("%d %d %d", &n, &m, &fuel);
  for (int i = 0; i < n * n; i++) scanf("%d", &wall[i / n + 1][i % n + 1]);
  scanf("%d %d", &r, &c);
  for (int id = 1; id <= m; id++) {
    scanf("%d %d %d %d", &y, &x, &goal_r[id], &goal_c[id]);
    who[y][x] = id;
  }
  printf("%d\n", work(r, c));
  return 0;
}
