// The private copy of a source while it is repaired: searched by tokens, edited in place.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "run/program.hpp"
#include "run/repair/tokens.hpp"

namespace whywrong::run {

/// The tokens from `begin` up to, not including, `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

struct Call {
  Span whole;  ///< From the name to the closing parenthesis.
  std::vector<Span> arguments;
};

/// A pattern is a run of tokens with spaces between them and `|` between alternatives, such as
/// "System . setIn|setOut". Any index may be asked about: beyond either end there is nothing.
class Draft {
 public:
  Draft(std::string text, Syntax syntax, std::vector<Repair> repairs = {});
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Syntax syntax() const { return syntax_; }
  [[nodiscard]] const std::vector<Repair>& repairs() const { return repairs_; }

  [[nodiscard]] Span all() const { return {0, tokens_.size()}; }
  [[nodiscard]] const Token& operator[](std::size_t index) const;
  /// The tokens' text with nothing between them: "java.util.List".
  [[nodiscard]] std::string spelling(Span span) const;

  [[nodiscard]] bool at(std::size_t index, std::string_view pattern) const;
  [[nodiscard]] std::vector<std::size_t> find(std::string_view pattern) const;
  [[nodiscard]] bool mentions(Span span, std::string_view pattern) const;
  /// Whether some literal in `span` has `part` in it.
  [[nodiscard]] bool quotes(Span span, std::string_view part = "") const;
  /// Each place where `pattern` is followed by a list of arguments.
  [[nodiscard]] std::vector<Call> calls(std::string_view pattern) const;
  /// From the bracket at `open` through its partner, or to the end if it has none.
  [[nodiscard]] Span brackets(std::size_t open) const;
  /// From `begin` to the end of its statement, without the semicolon.
  [[nodiscard]] Span rest_of_statement(std::size_t begin) const;
  /// If `expression` is a lone variable, what is first assigned to it; otherwise itself.
  [[nodiscard]] Span value_of(Span expression) const;

  /// Plans an edit. No line ever moves: the line breaks in `span` are kept, and an edit that would
  /// add one is dropped. So is one that starts inside another.
  void replace(Span span, std::string replacement);
  void replace(std::size_t index, std::string replacement);
  [[nodiscard]] bool has_edits() const { return !edits_.empty(); }
  /// Carries out the planned edits and, if there were any, lists `repair`. Indexes are then stale.
  void commit(Repair repair);
  /// Starts again from `text`, for a change that lies outside the tokens.
  void reset(std::string text);
  /// Lists `repair`, unless one with its id is listed already.
  void list(Repair repair);

 private:
  struct Edit {
    std::size_t end = 0;
    std::string replacement;
  };

  [[nodiscard]] std::size_t offset_of(const char* place) const;

  std::string text_;
  Syntax syntax_;
  std::vector<Repair> repairs_;
  std::vector<Token> tokens_;
  std::map<std::size_t, Edit> edits_;  ///< By their first token.
};

}  // namespace whywrong::run
