#include "problems/shrinker.hpp"

namespace whywrong {

Bulk bulk_of(std::string_view input) {
  Bulk bulk;
  std::int64_t number = 0;
  bool in_word = false;
  for (const char letter : input) {
    const bool gap = letter == ' ' || letter == '\n';
    if (!gap && !in_word) ++bulk.numbers;
    in_word = !gap;
    if (letter >= '0' && letter <= '9') {
      number = number * 10 + (letter - '0');
    } else {
      bulk.sum += std::exchange(number, 0);
    }
  }
  bulk.sum += number;
  return bulk;
}

}  // namespace whywrong
