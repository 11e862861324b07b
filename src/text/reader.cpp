#include "text/reader.hpp"

#include <charconv>
#include <limits>
#include <optional>
#include <utility>

#include "text/decode.hpp"
#include "text/display.hpp"
#include "text/error.hpp"

namespace whywrong {
namespace {

constexpr int most_prose_lines = 3;

std::size_t room_for(ReadMode mode) {
  if (mode == ReadMode::validate) return Reader::most_breaches;
  return mode == ReadMode::solve ? 1 : 0;
}

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t columns = 40;
  return clipped(printable(text), columns);
}

Text expected_and_found(const Text& expected, const Text& found) {
  return say("expected {}, found {}", "기대한 것은 {}, 읽은 것은 {}입니다", expected, found);
}

/// A number too large for 64 bits comes back as the nearest that fits, which no limit allows.
std::optional<std::int64_t> whole_number(std::string_view word) {
  if (word.size() >= Scanner::longest_word) return std::nullopt;
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (word.empty() || end != word.data() + word.size()) return std::nullopt;
  if (error == std::errc{}) return value;
  using Limits = std::numeric_limits<std::int64_t>;
  return word.front() == '-' ? Limits::min() : Limits::max();
}

}  // namespace

Text Quantity::described(Bounds bounds) const {
  const std::string least = with_commas(bounds.least);
  const std::string most = with_commas(bounds.most);
  if (bounds.least == 0 && bounds.most == 1) {
    return {fmt::format("{} (0 or 1)", english), fmt::format("{}(0 또는 1)", korean)};
  }
  return {fmt::format("{} ({} to {})", english, least, most),
          fmt::format("{}({} 이상 {} 이하)", korean, least, most)};
}

Reader::Reader(std::string_view text, ReadMode mode)
    : scanner_(text), name_("input"), mode_(mode), room_(room_for(mode)) {
  skip_titles();
}

Reader::Reader(std::istream& stream, std::string name, ReadMode mode, Listener* listener)
    : scanner_(stream),
      name_(std::move(name)),
      mode_(mode),
      listener_(listener),
      room_(room_for(mode)) {
  skip_titles();
}

std::size_t Reader::count(const Quantity& quantity) {
  const std::string_view word = peek();
  const std::optional<std::int64_t> value = whole_number(word);
  if (value && !Bounds{0, quantity.wide.most}.contains(*value)) {
    refuse(quantity.described(quantity.wide), verbatim(excerpt_of(word)));
  }
  return static_cast<std::size_t>(unusual_number(quantity));
}

std::string_view Reader::peek() {
  if (!scanner_.skip_gap()) refuse_gap();
  return scanner_.word();
}

void Reader::finish() {
  const std::int64_t last_line = line();
  for (int remarks = 0;; ++remarks) {
    if (!scanner_.skip_final_gap()) refuse_gap();
    if (scanner_.word().empty() && !scanner_.failed()) return;
    if (line() == last_line || remarks == most_prose_lines || !skip_prose()) break;
  }
  refuse_word({"the end of the input", "입력의 끝"}, scanner_.word());
}

void Reader::refuse_word(const Text& expected, std::string_view word) const {
  if (scanner_.failed()) refuse(expected, {"a read error", "읽기 오류"});
  if (word.empty()) refuse(expected, {"the end of the input", "입력의 끝"});
  if (word.front() == Scanner::ctrl_z) refuse(expected, verbatim("Ctrl-Z"));
  refuse(expected, verbatim('"' + excerpt_of(to_utf8(word).text) + '"'));
}

void Reader::breaks_rule(std::int64_t line, const Text& expected, const Text& found) {
  const Text message = expected_and_found(expected, found);
  if (mode_ != ReadMode::validate) throw Refusal(located(line, message));
  keep(line, message);
}

void Reader::breaks_contest_limit(const Text& expected, const Text& found) {
  keep(line(), say("outside the contest's limits: {}", "문제의 제한을 벗어납니다. {}",
                   expected_and_found(expected, found)));
}

std::int64_t Reader::unusual_number(const Quantity& quantity) {
  const std::string_view word = peek();
  const std::optional<std::int64_t> value = whole_number(word);
  if (!value) {
    const bool strict = mode_ == ReadMode::validate;
    refuse_word(quantity.described(strict ? quantity.contest : quantity.wide), word);
  }
  if (!watched(quantity).contains(*value)) out_of_bounds(quantity, *value, word);
  take(word);
  return *value;
}

void Reader::out_of_bounds(const Quantity& quantity, std::int64_t value, std::string_view word) {
  // A longer word may not have fitted 64 bits.
  const std::string spelling =
      word.size() > Scanner::safe_digits ? excerpt_of(word) : with_commas(value);
  if (quantity.wide.contains(value)) {
    breaks_contest_limit(quantity.described(quantity.contest), verbatim(spelling));
  } else if (mode_ != ReadMode::validate) {
    breaks_rule(line(), quantity.described(quantity.wide), verbatim(spelling));
  } else if (has_room()) {
    breaks_rule(line(), quantity.described(quantity.contest), verbatim(spelling));
  }
}

void Reader::skip_titles() {
  for (int titles = 0; titles < most_prose_lines; ++titles) {
    if (!scanner_.skip_gap()) refuse_gap();
    if (!skip_prose()) return;
  }
}

bool Reader::skip_prose() {
  const std::optional<std::string> prose = scanner_.take_prose();
  if (prose && listener_ != nullptr) {
    listener_->note(
        located(line(), say("skipped \"{}\", which is not part of the input",
                            "입력이 아닌 줄을 건너뛰었습니다: \"{}\"", excerpt_of(*prose))));
  }
  return prose.has_value();
}

void Reader::keep(std::int64_t line, const Text& message) {
  if (!has_room()) return;
  --room_;
  breaches_.push_back({line, located(line, message)});
}

Text Reader::located(std::int64_t line, const Text& message) const {
  return say("{}, line {}: {}", "{} {}번째 줄: {}", printable(name_), line, message);
}

void Reader::refuse(const Text& expected, const Text& found) const {
  throw Refusal(located(line(), expected_and_found(expected, found)));
}

void Reader::refuse_gap() const {
  refuse({"a number or the end of the input", "숫자 또는 입력의 끝"},
         say("more than {} MB of white space", "{} MB가 넘는 공백", Scanner::longest_gap >> 20U));
}

}  // namespace whywrong
