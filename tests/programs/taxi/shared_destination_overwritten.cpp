// verdict: wrong-answer
// mistakes: shared-destination-overwritten
#include <cstdio>

using Layer = int[32 * 32];
Layer street, pickup, dropoff;
int car;

// The distance to the nearest cell of `layer` that holds `id` (any id for 0); the car goes there.
int seek(const Layer& layer, int id) {
  Layer reached = {};
  reached[car] = 1;
  for (int wave = 1, any = 1; any; ++wave) {
    any = 0;
    for (int at = 33; at < 21 * 32; ++at) {
      if (reached[at] != wave) continue;
      if (id ? layer[at] == id : layer[at] != 0) return car = at, wave - 1;
      const int sides[] = {at - 32, at - 1, at + 1, at + 32};
      for (int side : sides) {
        if (street[side] && !reached[side]) any = reached[side] = wave + 1;
      }
    }
  }
  throw -1;
}

int number() {
  int v;
  return std::scanf("%d", &v) == 1 ? v : 0;
}

int position() {
  const int high = number() << 5;
  return high | number();
}

int main() try {
  int n = number(), m = number(), fuel = number();
  for (int i = 0; i < n * n; ++i) street[(i / n + 1) << 5 | (i % n + 1)] = 1 - number();
  car = position();
  for (int id = 1; id <= m; ++id) {
    pickup[position()] = id;
    dropoff[position()] = id;
  }
  while (m--) {
    fuel -= seek(pickup, 0);
    const int id = pickup[car];
    pickup[car] = 0;
    const int fare = seek(dropoff, id);
    if (fare > fuel) throw -1;
    fuel += fare;
  }
  std::printf("%d\n", fuel);
} catch (int failure) {
  std::printf("%d\n", failure);
}
