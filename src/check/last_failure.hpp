// The counterexample of a file's last check, kept in the cache folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "problems/problem.hpp"

namespace whywrong::check {

class LastFailure {
 public:
  /// `identity` tells this file and problem from every other.
  LastFailure(const Problem& problem, std::string_view identity);

  /// Empty if there is none, or if the problem does not admit it.
  [[nodiscard]] std::optional<Case> recall() const;
  /// Also clears the oldest records away. Throws NoVerdict if it cannot write.
  void remember(std::string_view input) const;
  void forget() const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  const Problem& problem_;
  std::filesystem::path path_;
};

}  // namespace whywrong::check
