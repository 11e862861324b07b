#include "text/text.hpp"

namespace whywrong {

Text join(std::span<const Text> parts, std::string_view separator) {
  Text joined;
  for (const Text& part : parts) {
    if (part.empty()) continue;
    const std::string_view gap = joined.empty() ? "" : separator;
    joined.english.append(gap).append(part.english);
    joined.korean.append(gap).append(part.korean);
  }
  return joined;
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace whywrong
