#include <whywrong/ladder.hpp>
#include <whywrong/snake.hpp>
#include <whywrong/taxi.hpp>

#include <iostream>

int main() {
  using namespace whywrong;
  std::cout << snake::solve(snake::parse("2 0 1 1 D")) << '\n';
  std::cout << ladder::solve({.width = 6, .sticks = {{2, ladder::Wall::right}, {2}}}) << '\n';
  std::cout << taxi::solve(taxi::parse(std::cin)) << '\n';
  try {
    snake::parse("2 0 1 1 X");
  } catch (const InputError&) {
    std::cout << "refused\n";
  }
}
