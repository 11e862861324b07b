// Makes a failing input smaller without knowing its format. Each pass guesses at the structure,
// and the validator says which guesses were right.
#pragma once

#include <string>

namespace whywrong::folder::shrink {

class Oracle {
 public:
  virtual ~Oracle() = default;

  virtual bool valid(const std::string& input) = 0;
  /// Asked only about valid inputs, each simpler than the last that failed.
  virtual bool fails(const std::string& input) = 0;
  [[nodiscard]] virtual bool exhausted() const = 0;
};

/// The last input for which `oracle.fails` held, or `failing` itself.
std::string minimize(std::string failing, Oracle& oracle);

}  // namespace whywrong::folder::shrink
