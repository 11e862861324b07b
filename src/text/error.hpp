// The two ways in which a command ends without a result. Neither blames the user's program.
#pragma once

#include <stdexcept>
#include <utility>

#include "text/text.hpp"
#include "whywrong/common.hpp"

namespace whywrong {

/// Wrong usage, or an input that cannot be taken: exit status 2.
class Refusal : public InputError {
 public:
  explicit Refusal(Text reason) : InputError(reason.english), reason_(std::move(reason)) {}
  [[nodiscard]] const Text& reason() const { return reason_; }

 private:
  Text reason_;
};

/// A compiler is missing, a reference is broken, the disk is full: exit status 3.
class NoVerdict : public std::runtime_error {
 public:
  explicit NoVerdict(Text reason) : runtime_error(reason.english), reason_(std::move(reason)) {}
  [[nodiscard]] const Text& reason() const { return reason_; }

 private:
  Text reason_;
};

}  // namespace whywrong
