#include "text/display.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace whywrong {
namespace {

struct Character {
  char32_t code = 0;
  std::size_t bytes = 1;
  bool valid = false;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | (next & 0x3F);
  }
  constexpr std::array<char32_t, 5> least = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least.at(bytes) || code > 0x10FFFF || surrogate) return {};
  return {code, bytes, true};
}

bool steers_terminal(char32_t code) {
  if (code == '\n' || code == '\t') return false;
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || reorders;
}

std::string escaped(std::string_view bytes, bool controls_too) {
  std::string shown;
  while (!bytes.empty()) {
    const Character next = first_character(bytes);
    if (next.valid && !(controls_too && steers_terminal(next.code))) {
      shown += bytes.substr(0, next.bytes);
    } else {
      for (const char byte : bytes.substr(0, next.bytes)) {
        shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
    bytes.remove_prefix(next.bytes);
  }
  return shown;
}

// wcwidth would do, but only under a UTF-8 locale, which a bare machine lacks.
std::size_t columns_of(char32_t code) {
  using Range = std::pair<char32_t, char32_t>;
  constexpr std::array combining = {Range{0x300, 0x36F}, Range{0x1160, 0x11FF},
                                    Range{0x200B, 0x200F}};
  constexpr std::array wide = {Range{0x1100, 0x115F}, Range{0x2E80, 0xA4CF},
                               Range{0xAC00, 0xD7A3}, Range{0xF900, 0xFAFF},
                               Range{0xFF00, 0xFF60}, Range{0x1F300, 0x1FAFF}};
  const auto holds = [code](Range range) { return range.first <= code && code <= range.second; };
  if (code < combining.front().first) return 1;
  if (std::ranges::any_of(combining, holds)) return 0;
  return std::ranges::any_of(wide, holds) ? 2 : 1;
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
  return escaped(bytes, false);
}

std::string printable(std::string_view bytes) {
  return escaped(bytes, true);
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    columns += columns_of(next.code);
    text.remove_prefix(next.bytes);
  }
  return columns;
}

std::string padded(std::string_view text, std::size_t columns) {
  return std::string(text).append(columns - std::min(columns, display_width(text)), ' ');
}

std::string clipped(std::string_view text, std::size_t columns) {
  if (display_width(text) <= columns) return std::string(text);
  if (columns == 0) return {};
  std::size_t end = 0;
  for (std::size_t used = 0;;) {
    const Character next = first_character(text.substr(end));
    used += columns_of(next.code);
    if (used >= columns) return std::string(text.substr(0, end)) + "…";
    end += next.bytes;
  }
}

std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > columns) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string shell_quoted(std::string_view word) {
  const auto plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 ||
           std::string_view("_-+./:,=@").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + "'";
}

}  // namespace whywrong
