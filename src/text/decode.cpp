#include "text/decode.hpp"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "text/display.hpp"

namespace whywrong {
namespace {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
constexpr char32_t replacement_character = 0xFFFD;

void append_code_point(std::string& text, char32_t code) {
  const int continuations = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead_marks = {0x00, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead_marks.at(continuations) | code >> (6 * continuations));
  for (int left = continuations - 1; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
  }
}

char32_t first_utf16_unit(std::string_view bytes, Encoding byte_order) {
  if (bytes.size() < 2) return replacement_character;
  const char32_t first = static_cast<unsigned char>(bytes[0]);
  const char32_t second = static_cast<unsigned char>(bytes[1]);
  return byte_order == Encoding::utf16_le ? second << 8U | first : first << 8U | second;
}

std::optional<std::string> from_cp949(std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8", "CP949");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

Encoding sniff_encoding(std::string_view start) {
  if (start.starts_with(utf8_bom)) return Encoding::utf8_with_bom;
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16_le;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16_be;

  // Programs and inputs are largely ASCII, which in UTF-16 leaves every other byte zero.
  constexpr std::size_t telling_bytes = 4096;
  start = start.substr(0, telling_bytes);
  if (start.find('\0') == std::string_view::npos) return Encoding::utf8;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros.at(at % 2) += start[at] == '\0' ? 1 : 0;
  const auto prevail = [&](std::size_t these, std::size_t others) {
    return these > start.size() / 8 && these > 4 * others;
  };
  if (prevail(zeros[1], zeros[0])) return Encoding::utf16_le;
  if (prevail(zeros[0], zeros[1])) return Encoding::utf16_be;

  // Full-width spaces have their zero on the other side; then the first character decides.
  if (start.size() < 2 || (start[0] == '\0') == (start[1] == '\0')) return Encoding::utf8;
  return start[1] == '\0' ? Encoding::utf16_le : Encoding::utf16_be;
}

// By hand, because iconv loads a module for UTF-16 that a minimal system may lack.
void append_utf16(std::string& text, std::string_view bytes, Encoding byte_order) {
  const auto is_high = [](char32_t unit) { return (unit & 0xFC00U) == 0xD800; };
  const auto is_low = [](char32_t unit) { return (unit & 0xFC00U) == 0xDC00; };
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    const char32_t unit = first_utf16_unit(bytes.substr(at), byte_order);
    const char32_t next = is_high(unit) ? first_utf16_unit(bytes.substr(at + 2), byte_order) : 0;
    if (is_low(next)) {
      append_code_point(text, 0x10000 + ((unit & 0x3FFU) << 10U | (next & 0x3FFU)));
      at += 2;
    } else {
      append_code_point(text, is_high(unit) || is_low(unit) ? replacement_character : unit);
    }
  }
}

Decoded to_utf8(std::string_view bytes) {
  Decoded decoded{.encoding = sniff_encoding(bytes)};
  if (decoded.encoding == Encoding::utf16_le || decoded.encoding == Encoding::utf16_be) {
    append_utf16(decoded.text, bytes, decoded.encoding);
  } else if (decoded.encoding == Encoding::utf8_with_bom || valid_utf8(bytes) == bytes) {
    decoded.text = bytes;
  } else if (std::optional<std::string> text = from_cp949(bytes)) {
    decoded = {std::move(*text), Encoding::cp949};
  } else {
    decoded = {std::string(bytes), Encoding::unknown};
  }
  if (decoded.text.starts_with(utf8_bom)) decoded.text.erase(0, utf8_bom.size());
  return decoded;
}

}  // namespace whywrong
