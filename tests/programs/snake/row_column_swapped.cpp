// verdict: wrong-answer
// mistakes: row-column-swapped
#include <cstdio>

struct Vec {
  int x, y;
  bool operator==(Vec o) const { return x == o.x && y == o.y; }
};

Vec ring[256] = {{1, 1}};
unsigned char front, back;
bool food[101][101];
int when[101];
char what[101];

bool deadly(Vec p, int n) {
  for (unsigned char i = back; i != static_cast<unsigned char>(front + 1); ++i)
    if (ring[i] == p) return true;
  return p.x < 1 || p.y < 1 || p.x > n || p.y > n;
}

int main() {
  int n, k, l;
  scanf("%d %d", &n, &k);
  for (Vec p; k > 0; --k) {
    scanf("%d %d", &p.x, &p.y);
    food[p.y][p.x] = true;
  }
  scanf("%d", &l);
  for (int i = 0; i < l; ++i) scanf("%d %c", when + i, what + i);
  Vec v{1, 0};
  int answer = 1;
  for (int i = 0;; ++answer) {
    Vec p{ring[front].x + v.x, ring[front].y + v.y};
    if (deadly(p, n)) break;
    ring[++front] = p;
    back += !food[p.y][p.x];
    food[p.y][p.x] = false;
    if (when[i] == answer) v = what[i++] == 'D' ? Vec{-v.y, v.x} : Vec{v.y, -v.x};
  }
  printf("%d\n", answer);
}
