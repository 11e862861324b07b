// verdict: time-limit
// slow: only on large inputs
//
// Right, but it runs Floyd-Warshall afresh for every passenger.
#include <cstdio>
#include <cstdlib>

int n, cells, building[400], arrival[400];
long long way[400][400];

void floyd() {
  for (int a = 0; a < cells; a++)
    for (int b = 0; b < cells; b++) {
      int apart = abs(a / n - b / n) + abs(a % n - b % n);
      way[a][b] = apart <= 1 && !building[a] && !building[b] ? apart : 1LL << 40;
    }
  for (int via = 0; via < cells; via++)
    for (int a = 0; a < cells; a++)
      for (int b = 0; b < cells; b++)
        if (way[a][via] + way[via][b] < way[a][b]) way[a][b] = way[a][via] + way[via][b];
}

int main() {
  int m, w, x, y, z;
  long long fuel;
  scanf("%d %d %lld", &n, &m, &fuel);
  for (cells = 0; cells < n * n; arrival[cells++] = -1) scanf("%d", &building[cells]);
  scanf("%d %d", &w, &x);
  int taxi = (w - 1) * n + (x - 1);
  while (scanf("%d %d %d %d", &w, &x, &y, &z) == 4)
    arrival[(w - 1) * n + (x - 1)] = (y - 1) * n + (z - 1);
  while (m-- > 0 && fuel >= 0) {
    floyd();
    int rider = -1;
    for (int a = cells - 1; a >= 0; a--)
      if (arrival[a] >= 0 && (rider < 0 || way[taxi][a] <= way[taxi][rider])) rider = a;
    long long ride = way[rider][arrival[rider]], rest = fuel - way[taxi][rider] - ride;
    fuel = rest < 0 ? -1 : rest + 2 * ride;
    taxi = arrival[rider];
    arrival[rider] = -1;
  }
  printf("%lld\n", fuel);
}
