#include "cli/command.hpp"

#include <algorithm>
#include <charconv>

#include "cli/paths.hpp"
#include "text/error.hpp"

namespace whywrong::cli {

std::optional<std::string> Arguments::find(std::string_view name) const {
  const auto found = std::ranges::find(given, name, &Argument::name);
  if (found == given.end()) return std::nullopt;
  return found->value;
}

std::string Arguments::required(std::string_view name) const {
  if (auto value = find(name)) return *value;
  throw Refusal(
      say("{} is missing; see --help", "{} 인자가 빠졌습니다. --help를 참고하세요", name));
}

std::optional<std::filesystem::path> Arguments::path(std::string_view name) const {
  const auto value = find(name);
  if (!value) return std::nullopt;
  return native_path(*value);
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  const auto text = find(name);
  if (!text) return std::nullopt;
  std::uint64_t value = 0;
  const char* const last = text->data() + text->size();
  const auto [end, error] = std::from_chars(text->data(), last, value);
  if (error != std::errc() || end != last || value < least || value > most) {
    throw Refusal(say("{}: expected a whole number from {} to {}, found \"{}\"",
                      "{}: {} 이상 {} 이하의 정수여야 하는데 \"{}\"입니다", name, least, most,
                      *text));
  }
  return value;
}

}  // namespace whywrong::cli
