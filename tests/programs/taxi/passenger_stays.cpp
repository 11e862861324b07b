// verdict: wrong-answer
// fault: passenger picked up at distance 0 stays on the map
// situations: own-cell
#include <cstdio>

struct Spot {
  bool road = false;
  int range = 0;
  Spot* wants = nullptr;
};

const int kPitch = 24, kLost = 50000000;
Spot world[kPitch * kPitch];

void scan(Spot* origin) {
  for (Spot& s : world) s.range = kLost;
  Spot* agenda[400] = {origin};
  origin->range = 0;
  for (Spot **read = agenda, **write = agenda + 1; read < write; ++read) {
    Spot* const next[] = {*read - kPitch, *read + kPitch, *read - 1, *read + 1};
    for (Spot* s : next) {
      if (s->road && s->range == kLost) (*write++ = s)->range = (*read)->range + 1;
    }
  }
}

Spot* board(Spot*& cab, int& fuel) {
  if (cab->wants) return cab->wants;
  scan(cab);
  Spot* nearest = nullptr;
  for (Spot& s : world) {
    if (s.wants && (!nearest || s.range < nearest->range)) nearest = &s;
  }
  cab = nearest;
  fuel -= cab->range;
  Spot* destination = cab->wants;
  cab->wants = nullptr;
  return destination;
}

Spot* ask() {
  int row, column;
  scanf("%d %d", &row, &column);
  return world + row * kPitch + column;
}

int main() {
  int n, m, fuel, wall;
  scanf("%d %d %d", &n, &m, &fuel);
  for (Spot* row = world + kPitch; row <= world + n * kPitch; row += kPitch) {
    for (int k = 1; k <= n && scanf("%d", &wall); ++k) row[k].road = wall == 0;
  }
  Spot* cab = ask();
  for (int k = 0; k < m; ++k) {
    Spot* start = ask();
    start->wants = ask();
  }
  for (; m > 0 && fuel > 0; --m) {
    Spot* destination = board(cab, fuel);
    scan(cab);
    cab = destination;
    fuel = cab->range <= fuel ? fuel + cab->range : -1;
  }
  printf("%d\n", fuel);
}
