#include "problems/builtins.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "problems/ladder/problem.hpp"
#include "problems/rulebook.hpp"
#include "problems/snake/problem.hpp"
#include "problems/taxi/problem.hpp"

namespace whywrong {

std::span<const Problem* const> builtin_problems() {
  static const std::array all = {&snake::problem(), &ladder::problem(), &taxi::problem()};
  return all;
}

const Problem* find_builtin(std::string_view name) {
  std::string lowered(name);
  std::ranges::transform(lowered, lowered.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  for (const Problem* problem : builtin_problems()) {
    const Statement& statement = problem->rulebook()->statement();
    if (lowered == statement.name || name == std::to_string(statement.number) ||
        name == statement.title.korean) {
      return problem;
    }
  }
  return nullptr;
}

}  // namespace whywrong
