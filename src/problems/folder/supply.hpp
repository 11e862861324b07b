// Where a folder's inputs come from, and in which order.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "problems/folder/generator.hpp"
#include "problems/folder/jury.hpp"
#include "problems/folder/layout.hpp"

namespace whywrong::folder {

class Supply {
 public:
  /// All three must outlive the supply, which must outlive its plans.
  Supply(const Layout& layout, const Jury& jury, Listener& listener);

  /// The generators and single generators.
  [[nodiscard]] std::vector<const Helper*> helpers() const;
  /// The fixed inputs, then the generators in turn.
  [[nodiscard]] Plan plan(std::uint64_t seed) const;
  /// `shape` names a generator or a fixed input, with or without its extension.
  [[nodiscard]] std::string generate(std::uint64_t seed, std::string_view shape) const;

 private:
  struct Fixed {
    FixedInput files;
    std::optional<Helper> generator;
  };

  [[nodiscard]] std::variant<std::string, Text> vetted(const Fixed& fixed) const;
  [[nodiscard]] std::optional<Case> fixed_case(const Fixed& fixed) const;
  [[nodiscard]] std::optional<Case> generated_case(std::uint64_t seed, std::size_t turn) const;
  [[nodiscard]] std::size_t shape_index(std::uint64_t seed, std::string_view shape) const;

  const Layout& layout_;
  const Jury& jury_;
  Listener& listener_;
  std::vector<Fixed> fixed_;
  std::deque<Generator> generators_;
};

}  // namespace whywrong::folder
