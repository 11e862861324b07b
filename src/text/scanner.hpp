// Splits an input into words and counts its lines, whatever people put between the words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "text/digits.hpp"
#include "text/feed.hpp"

namespace whywrong {

class Scanner {
 public:
  /// Nothing may be endless. A word or a line of prose is cut here; a taxi row of 2,000 fits.
  static constexpr std::size_t longest_word = 4096;
  /// So many bytes may lie between two words.
  static constexpr std::size_t longest_gap = std::size_t{1} << 22U;
  /// So many digits always fit a signed 64-bit number.
  static constexpr std::size_t safe_digits = 18;
  /// What old DOS tools put at the end of a file.
  static constexpr char ctrl_z = '\x1A';

  explicit Scanner(std::string_view text) : feed_(text) {}
  explicit Scanner(std::istream& stream) : feed_(stream) {}

  /// The clean path: takes the next word if it is a few digits among ordinary white space.
  /// Otherwise takes nothing and returns a negative number.
  std::int64_t take_plain_number();
  /// Likewise for a word that is just `one` or `other`, after one space; 0 if it is not.
  char take_plain_character(char one, char other);

  /// Moves to the next word or the end. False if the gap is too long.
  [[nodiscard]] bool skip_gap();
  /// As skip_gap, for the end of an input, where Ctrl-Z is part of the gap too.
  [[nodiscard]] bool skip_final_gap();

  /// The word that starts here, valid until the next call; empty at the end of the input.
  std::string_view word();
  /// The rest of this line in UTF-8, if it starts with a letter of any script.
  std::optional<std::string> take_prose();
  void skip(std::size_t bytes) { feed_.skip(bytes); }

  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] bool failed() const { return feed_.failed(); }

 private:
  static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
  static bool is_plain_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\r'; }

  bool skip_separators(bool ctrl_z_too);

  Feed feed_;
  std::int64_t line_ = 1;
};

inline std::int64_t Scanner::take_plain_number() {
  constexpr std::int64_t none = -1;
  const std::string_view text = feed_.at_hand();
  if (text.size() < 2 + safe_digits + 1) return none;  // CRLF, digits, a space.

  std::size_t at = text[0] == '\r' && text[1] == '\n' ? 1 : 0;
  const bool new_line = text[at] == '\n';
  if (!new_line && text[at] != ' ') return none;
  const std::size_t start = ++at;
  if (!is_digit(text[start])) return none;

  auto [value, count] = leading_digits(&text[start]);
  for (at += count; is_digit(text[at]) && at < start + safe_digits; ++at) {
    value = value * 10 + static_cast<std::uint64_t>(text[at] - '0');
  }
  if (!is_plain_space(text[at])) return none;

  feed_.skip(at);
  line_ += new_line ? 1 : 0;
  return static_cast<std::int64_t>(value);
}

inline char Scanner::take_plain_character(char one, char other) {
  const std::string_view text = feed_.at_hand();
  if (text.size() < 3 || text[0] != ' ' || !is_plain_space(text[2])) return 0;
  // One test, not two in turn: which of them it is cannot be predicted.
  if ((text[1] - one) * (text[1] - other) != 0) return 0;
  feed_.skip(2);
  return text[1];
}

}  // namespace whywrong
