// The start and the end of a stream of any length.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace whywrong::run::process {

/// Keeps both ends, because Java names an exception first and Python names it last.
class Excerpt {
 public:
  static constexpr std::size_t bytes_at_each_end = 32U << 10U;

  void append(std::string_view bytes) {
    text_ += bytes;
    if (text_.size() <= 2 * bytes_at_each_end) return;
    text_.erase(bytes_at_each_end, text_.size() - 2 * bytes_at_each_end);
    cut_ = true;
  }

  [[nodiscard]] std::string text() const {
    return cut_ ? std::string(text_).insert(bytes_at_each_end, "\n…\n") : text_;
  }

 private:
  std::string text_;
  bool cut_ = false;
};

}  // namespace whywrong::run::process
