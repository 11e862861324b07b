// verdict: wrong-answer
// mistakes: inside-missed top-floor-skipped
#include <cstdio>

struct Floor {
  int length, flipped, width;

  // Unfolds the bouncing into a walk round a loop.
  int begin(int t) const {
    const int loop = 2 * (width - length);
    if (!loop) return 0;
    t = (t + flipped * loop / 2) % loop;
    return t < loop - t ? t : loop - t;
  }
  bool holds(int point, int t) const { return point >= begin(t) && point - begin(t) <= length; }
} tower[3001];

int climb(const Floor* from, const Floor* top, int t) {
  if (from >= top) return t;
  const int foot = from->begin(t);
  if (from[1].holds(foot, t) || from[1].holds(foot + from->length, t))
    return climb(from + 1, top, t);
  return climb(from, top, t + 1);
}

int main() {
  int count, width;
  std::scanf("%d%d", &count, &width);
  for (Floor* f = tower + 1; f <= tower + count; ++f) {
    std::scanf("%d%d", &f->length, &f->flipped);
    f->width = width;
  }
  std::printf("%d\n", climb(tower + 1, tower + count - 1, 0));
}
