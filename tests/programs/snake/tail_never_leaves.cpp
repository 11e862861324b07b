// verdict: wrong-answer
// mistakes: tail-never-leaves
#include <cstdio>

enum Tile { kFree, kFruit, kBlocked };
Tile tile[102 * 102];
int spin[10202];
const int kOffset[4] = {1, 102, -1, -102};

int survive(int head, int tail, int way, int tick) {
  const int next = head + kOffset[way];
  if (tile[next] == kBlocked) return tick;
  if (tile[next] != kFruit) tile[tail] == kFree;
  tile[next] = kBlocked;
  return survive(next, tail, (way + spin[tick] + 4) % 4, tick + 1);
}

int read() {
  char word[8];
  int value = 0;
  std::scanf("%7s", word);
  if (std::sscanf(word, "%d", &value) == 1) return value;
  return word[0] == 'D' ? 1 : -1;
}

int main() {
  const int n = read();
  for (int p = 0; p < 102 * 102; ++p) {
    if (p / 102 == 0 || p / 102 > n || p % 102 == 0 || p % 102 > n) tile[p] = kBlocked;
  }
  for (int k = read(); k--;) {
    const int row = read();
    tile[row * 102 + read()] = kFruit;
  }
  for (int l = read(); l--;) {
    const int x = read();
    spin[x] = read();
  }
  tile[103] = kBlocked;
  std::printf("%d\n", survive(103, 103, 0, 1));
}
