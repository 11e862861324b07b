// verdict: wrong-answer
// mistakes: empty-on-arrival-fails
#include <cstdio>

struct State {
  int y, x, fuel;
};

int n, m, area[21][21], endY[21][21], endX[21][21];
State taxi;

// Moves the taxi to the best cell that `accept` likes, burning fuel on the way.
template <class Accept>
bool travel(Accept accept) {
  bool check[21][21] = {};
  State q[1700] = {taxi}, best{99, 99, 0};
  for (int f = 0, b = 1; f < b; f++) {
    const State s = q[f];
    if (s.fuel <= 0 || s.fuel < best.fuel) break;
    if (s.y < 1 || s.x < 1 || s.y > n || s.x > n || area[s.y][s.x] || check[s.y][s.x]) continue;
    check[s.y][s.x] = true;
    if (accept(s) && s.y * 99 + s.x < best.y * 99 + best.x) best = s;
    for (int k = 0; k < 4; k++) q[b++] = {s.y + "0211"[k] - '1', s.x + "1102"[k] - '1', s.fuel - 1};
  }
  taxi = best;
  return best.y != 99;
}

bool serve() {
  if (!travel([](State s) { return endY[s.y][s.x] > 0; })) return false;
  const State from = taxi;
  if (!travel([&](State s) { return s.y == endY[from.y][from.x] && s.x == endX[from.y][from.x]; }))
    return false;
  endY[from.y][from.x] = 0;
  taxi.fuel += (from.fuel - taxi.fuel) * 2;
  return true;
}

int main() {
  scanf("%d %d %d", &n, &m, &taxi.fuel);
  for (int y = 1; y <= n; y++)
    for (int x = 1; x <= n; x++) scanf("%d", &area[y][x]);
  scanf("%d %d", &taxi.y, &taxi.x);
  for (int y, x; scanf("%d %d", &y, &x) == 2;) scanf("%d %d", &endY[y][x], &endX[y][x]);
  while (m > 0 && serve()) m--;
  printf("%d\n", m ? -1 : taxi.fuel);
}
