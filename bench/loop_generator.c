/* The generator of the shell loop in check_speed.py: a small Snake input for a seed, as people
 * write one. It is quicker than `whywrong gen`, so that the loop is not made to look slow. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char** words) {
  srand(count > 1 ? atoi(words[1]) : 1);
  const int size = 2 + rand() % 9;
  const int apples = rand() % size;
  printf("%d\n%d\n", size, apples);
  for (int row = 2; row < 2 + apples; ++row) printf("%d %d\n", row, 1 + rand() % size);

  const int turns = 1 + rand() % 8;
  printf("%d\n", turns);
  for (int turn = 0, second = 0; turn < turns; ++turn) {
    second += 1 + rand() % 4;
    printf("%d %c\n", second, rand() % 2 ? 'L' : 'D');
  }
  return 0;
}
