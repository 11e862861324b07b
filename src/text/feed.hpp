// A window that slides over a string or a stream, so that a file of any size takes little memory.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "text/decode.hpp"

namespace whywrong {

/// UTF-16 comes out as UTF-8; every other encoding comes out as it is.
class Feed {
 public:
  /// `text` is not copied, and must outlive the feed.
  explicit Feed(std::string_view text);
  explicit Feed(std::istream& stream);
  Feed(const Feed&) = delete;
  Feed& operator=(const Feed&) = delete;

  /// The bytes that are at hand without reading any more.
  [[nodiscard]] std::string_view at_hand() const { return window_; }

  /// At least `bytes`, unless the input ends sooner. Earlier views may become invalid.
  std::string_view ahead(std::size_t bytes) {
    while (window_.size() < bytes && stream_ != nullptr) refill();
    return window_;
  }

  void skip(std::size_t bytes) { window_.remove_prefix(bytes); }

  /// Whether the input ended because the stream could not be read.
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  void refill();
  void append_chunk();
  void decode_from(std::size_t start);

  std::string_view window_;
  std::streambuf* stream_ = nullptr;  // Null once there is no more to read.
  std::string buffer_;
  Encoding encoding_ = Encoding::utf8;
  bool failed_ = false;
};

}  // namespace whywrong
