// verdict: wrong-answer
// mistakes: turn-time-as-gap fatal-second-not-counted
#include <cstdio>

class Snake {
 public:
  explicit Snake(int n) : n_(n) { life_[1][1] = 1; }
  void put_apple(int r, int c) { apple_[r][c] = true; }
  void turn(char c) { way_ = (way_ + (c == 'L' ? 3 : 5)) % 4; }
  int moves() const { return moves_; }

  void run(int seconds) {
    for (; alive_ && seconds > 0; --seconds) {
      (way_ % 2 ? r_ : c_) += way_ < 2 ? 1 : -1;
      alive_ = r_ >= 1 && r_ <= n_ && c_ >= 1 && c_ <= n_ && life_[r_][c_] <= shed_;
      if (!alive_) return;
      life_[r_][c_] = ++moves_ + 1;
      if (!apple_[r_][c_]) ++shed_;
      apple_[r_][c_] = false;
    }
  }

 private:
  int n_, r_ = 1, c_ = 1, way_ = 0, moves_ = 0, shed_ = 0;
  int life_[101][101] = {};
  bool apple_[101][101] = {}, alive_ = true;
};

int main() {
  int first, second, rows;
  char letter;
  std::scanf("%d %d", &first, &rows);
  Snake snake(first);
  while (rows-- > 0 && std::scanf("%d %d", &first, &second) == 2) snake.put_apple(first, second);
  std::scanf("%d", &rows);
  while (rows-- > 0 && std::scanf("%d %c", &first, &letter) == 2) {
    snake.run(first);
    snake.turn(letter);
  }
  snake.run(1000);
  std::printf("%d\n", snake.moves());
}
