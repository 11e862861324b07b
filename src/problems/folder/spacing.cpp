#include "problems/folder/spacing.hpp"

#include <algorithm>

namespace whywrong::folder {
namespace {

std::string_view end_trimmed(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Gives the bytes of a text, leaving out trailing white space.
class TrimmingReader {
 public:
  explicit TrimmingReader(std::string_view text) : rest_(end_trimmed(text)) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  char take() {
    if (inner_blanks_ == 0) {
      const std::size_t blanks = rest_.find_first_not_of(" \t\r");
      if (rest_[blanks] == '\n') {
        rest_.remove_prefix(blanks);
      } else {
        inner_blanks_ = blanks;
      }
    } else {
      --inner_blanks_;
    }
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return byte;
  }

 private:
  std::string_view rest_;
  std::size_t inner_blanks_ = 0;  ///< So many of the next bytes are known to stay.
};

bool same_byte(char left, char right) {
  return (left == '\n' ? ' ' : left) == (right == '\n' ? ' ' : right);
}

}  // namespace

std::string with_plain_breaks(std::string_view text) {
  constexpr char ctrl_z = '\x1a';
  if (text.ends_with(ctrl_z)) text.remove_suffix(1);
  std::string plain;
  plain.reserve(text.size() + 1);
  char previous = 0;
  for (const char byte : text) {
    if (byte != '\n' || previous != '\r') plain += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  if (!plain.empty() && plain.back() != '\n') plain += '\n';
  return plain;
}

std::string without_trailing_space(std::string_view text) {
  std::string bare;
  bare.reserve(text.size());
  for (TrimmingReader reader(text); !reader.done();) bare += reader.take();
  return bare;
}

bool same_output(std::string_view left, std::string_view right) {
  if (std::ranges::equal(end_trimmed(left), end_trimmed(right), same_byte)) return true;
  TrimmingReader left_bytes(left);
  TrimmingReader right_bytes(right);
  while (!left_bytes.done() && !right_bytes.done()) {
    if (!same_byte(left_bytes.take(), right_bytes.take())) return false;
  }
  return left_bytes.done() && right_bytes.done();
}

}  // namespace whywrong::folder
