// The one list of built-in problems.
#pragma once

#include <span>
#include <string_view>

#include "problems/problem.hpp"

namespace whywrong {

/// Each has a rulebook.
std::span<const Problem* const> builtin_problems();

/// By English name in any letter case, by number or by Korean name. Null if there is none.
const Problem* find_builtin(std::string_view name);

}  // namespace whywrong
