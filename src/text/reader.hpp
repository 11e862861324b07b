// Reads the numbers of one input and holds them to their limits. docs/input.md has the forms.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "text/listener.hpp"
#include "text/scanner.hpp"
#include "text/text.hpp"

namespace whywrong {

/// Both ends included.
struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] constexpr bool contains(std::int64_t value) const {
    return least <= value && value <= most;
  }
};

/// A number that an input must hold: its name in messages, and its limits.
struct Quantity {
  std::string_view english;
  std::string_view korean;
  Bounds wide;
  Bounds contest = wide;

  /// "the board size N (2 to 100)".
  [[nodiscard]] Text described(Bounds bounds) const;
};

/// What is wrong with an input that can be read all the same.
struct Breach {
  std::int64_t line = 0;
  Text message;  ///< With the file and the line.
};

/// Missing, surplus and malformed numbers are always refused, by throwing Refusal.
/// For the rest:
enum class ReadMode {
  parse,     ///< Refuse a breach of a rule or a wide limit; ignore the contest's limits.
  solve,     ///< Likewise, but keep the first breach of a contest limit.
  validate,  ///< Keep every breach and read on. What is read is then of use only if there is none.
};

class Reader {
 public:
  /// ReadMode::validate keeps no more than this.
  static constexpr std::size_t most_breaches = 1000;

  /// `text` must outlive the reader.
  explicit Reader(std::string_view text, ReadMode mode = ReadMode::parse);
  /// `listener`, if there is one, hears of the title and remark lines that are skipped.
  explicit Reader(std::istream& stream, std::string name = "input", ReadMode mode = ReadMode::parse,
                  Listener* listener = nullptr);

  std::int64_t number(const Quantity& quantity) {
    const std::int64_t value = scanner_.take_plain_number();
    if (value < 0) return unusual_number(quantity);
    if (!watched(quantity).contains(value)) out_of_bounds(quantity, value, {});
    return value;
  }

  /// A number that says how much follows. Whatever the mode, one that is negative or past
  /// the wide limit is refused, so it is safe to reserve memory for.
  std::size_t count(const Quantity& quantity);

  /// A short cut past peek: takes the next word if it is just one of these two characters, after
  /// one space. Otherwise takes nothing and returns 0.
  char take_one_of(char one, char other) { return scanner_.take_plain_character(one, other); }

  /// The next word, valid until the next call; empty at the end of the input.
  std::string_view peek();
  /// Moves past the word that peek gave.
  void take(std::string_view word) { scanner_.skip(word.size()); }

  /// Call after the last number: only remarks may follow.
  void finish();

  /// The line of the word last read or peeked at.
  [[nodiscard]] std::int64_t line() const { return scanner_.line(); }

  /// `word`, as from peek, is not what must come next.
  [[noreturn]] void refuse_word(const Text& expected, std::string_view word) const;
  void breaks_rule(std::int64_t line, const Text& expected, const Text& found);
  /// Worth wording only while there is room.
  void breaks_contest_limit(const Text& expected, const Text& found);
  [[nodiscard]] bool has_room() const { return room_ > 0; }

  /// In the order in which they were noticed.
  [[nodiscard]] const std::vector<Breach>& breaches() const { return breaches_; }

 private:
  [[nodiscard]] const Bounds& watched(const Quantity& quantity) const {
    return has_room() ? quantity.contest : quantity.wide;
  }

  std::int64_t unusual_number(const Quantity& quantity);
  void out_of_bounds(const Quantity& quantity, std::int64_t value, std::string_view word);
  void skip_titles();
  bool skip_prose();
  void keep(std::int64_t line, const Text& message);
  [[nodiscard]] Text located(std::int64_t line, const Text& message) const;
  [[noreturn]] void refuse(const Text& expected, const Text& found) const;
  [[noreturn]] void refuse_gap() const;

  Scanner scanner_;
  std::string name_;
  ReadMode mode_;
  Listener* listener_ = nullptr;
  std::size_t room_;
  std::vector<Breach> breaches_;
};

/// A number or a cell as both languages write it.
inline Text verbatim(const std::string& text) {
  return {text, text};
}

}  // namespace whywrong
