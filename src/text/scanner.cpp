#include "text/scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/decode.hpp"

namespace whywrong {
namespace {

/// Strings of bytes. UTF-8 sorts as its code points do, so this can be a range of characters.
using Spellings = std::pair<std::string_view, std::string_view>;

constexpr std::size_t longest_separator = 3;

constexpr std::array unusual_spaces = {
    Spellings{"\u00A0", "\u00A0"},      // No-break.
    Spellings{"\u2000", "\u200F"},      // Of set widths, zero too; direction marks.
    Spellings{"\u2028", "\u2029"},      // Line and paragraph separators.
    Spellings{"\u202F", "\u202F"},      // Narrow no-break.
    Spellings{"\u205F", "\u2060"},      // Mathematical; word joiner.
    Spellings{"\u3000", "\u3000"},      // Full-width.
    Spellings{"\uFEFF", "\uFEFF"},      // Zero-width no-break, which is the byte-order mark.
    Spellings{"\uFF0C", "\uFF0C"},      // A full-width comma.
    Spellings{"\xA1\xA1", "\xA1\xA1"},  // Full-width, in CP949.
    Spellings{"\xA0", "\xA0"},          // No-break, in Latin-1.
};

constexpr std::array letters = {
    Spellings{"A", "Z"},            //
    Spellings{"a", "z"},            //
    Spellings{"\u00C0", "\u052F"},  // Latin, Greek, Cyrillic.
    Spellings{"\u1100", "\u11FF"},  // Hangul as macOS decomposes it.
    Spellings{"\u3041", "\uD7A3"},  // Kana, Han, Hangul.
};

/// The length of the first character of `text` if it lies in one of `ranges`, or else 0.
template <class Ranges>
std::size_t length_if_among(const Ranges& ranges, std::string_view text) {
  for (const auto& [first, last] : ranges) {
    const std::string_view head = text.substr(0, first.size());
    if (head.size() == first.size() && first <= head && head <= last) return head.size();
  }
  return 0;
}

/// 0 if `text`, which is not empty, does not start with a separator.
std::size_t separator_length(std::string_view text) {
  const char byte = text.front();
  if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == ',' || byte == ';') return 1;
  return static_cast<unsigned char>(byte) < 0x80 ? 0 : length_if_among(unusual_spaces, text);
}

}  // namespace

bool Scanner::skip_gap() {
  return skip_separators(false);
}

bool Scanner::skip_final_gap() {
  return skip_separators(true);
}

bool Scanner::skip_separators(bool ctrl_z_too) {
  for (std::size_t skipped = 0; skipped <= longest_gap;) {
    const std::string_view text = feed_.ahead(longest_separator);
    if (text.empty()) return true;
    const std::size_t length = ctrl_z_too && text[0] == ctrl_z ? 1 : separator_length(text);
    if (length == 0) return true;
    if (text[0] == '\n' || (text[0] == '\r' && !text.starts_with("\r\n"))) ++line_;
    feed_.skip(length);
    skipped += length;
  }
  return false;
}

std::string_view Scanner::word() {
  const std::string_view text = feed_.ahead(longest_word).substr(0, longest_word);
  if (text.starts_with(ctrl_z)) return text.substr(0, 1);
  std::size_t end = 0;
  bool is_ascii = true;
  for (; end < text.size() && text[end] != ctrl_z; ++end) {
    // The tail of a wide character can look like a space, so only ASCII ends such a word.
    const bool wide = static_cast<unsigned char>(text[end]) >= 0x80;
    if ((is_ascii || !wide) && separator_length(text.substr(end)) != 0) break;
    is_ascii = is_ascii && !wide;
  }
  return text.substr(0, end);
}

std::optional<std::string> Scanner::take_prose() {
  std::string_view text = feed_.ahead(longest_word).substr(0, longest_word);
  if (text.empty() || static_cast<unsigned char>(text[0]) < 'A') return std::nullopt;
  text = text.substr(0, text.find_first_of("\r\n"));
  if (text.size() == longest_word) return std::nullopt;
  std::string prose = to_utf8(text).text;
  if (length_if_among(letters, prose) == 0) return std::nullopt;
  feed_.skip(text.size());
  return prose;
}

}  // namespace whywrong
