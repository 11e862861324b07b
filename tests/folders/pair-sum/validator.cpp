#include <cstdio>

int main() {
  int n = 0;
  const bool well_formed =
      std::scanf("%d", &n) == 1 && std::getchar() == '\n' && std::getchar() == EOF;
  if (well_formed && n >= 2 && n <= 1'000'000) return 0;
  std::fputs("FAIL expected one line with N from 2 to 1000000 (stdin, line 1)\n", stderr);
  return 3;
}
