// verdict: wrong-answer
// mistakes: tie-by-search-order:UDLR empty-on-arrival-fails
#include <cstdio>
#include <vector>

std::vector<int> adj[401];
int n, m, fuel, goal_of[401], is_wall[401];

int walk(int& at, int only) {
  std::vector<int> order{at}, depth(n * n + 1, -1);
  depth[at] = 0;
  for (size_t k = 0; k < order.size(); ++k) {
    at = order[k];
    if (only == at || (only == 0 && goal_of[at] != 0)) return depth[at];
    for (int to : adj[at]) {
      if (is_wall[to] || depth[to] != -1) continue;
      depth[to] = depth[at] + 1;
      order.push_back(to);
    }
  }
  return fuel;
}

int main() {
  scanf("%d %d %d", &n, &m, &fuel);
  for (int v = 1; v <= n * n; ++v) {
    scanf("%d", &is_wall[v]);
    if (v > n) adj[v].push_back(v - n);
    if (v <= n * n - n) adj[v].push_back(v + n);
    if (v % n != 1) adj[v].push_back(v - 1);
    if (v % n != 0) adj[v].push_back(v + 1);
  }
  int a, b, c, d;
  scanf("%d %d", &a, &b);
  int at = a * n - n + b;
  while (scanf("%d %d %d %d", &a, &b, &c, &d) == 4) goal_of[a * n - n + b] = c * n - n + d;
  for (int i = 0; i < m; ++i) {
    fuel -= walk(at, 0);
    const int from = at;
    const int cost = walk(at, goal_of[from]);
    goal_of[from] = 0;
    if (fuel - cost <= 0) {
      puts("-1");
      return 0;
    }
    fuel += cost;
  }
  printf("%d\n", fuel);
}
