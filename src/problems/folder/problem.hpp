// The Problem whose rules are known only to the programs in a Layout.
#pragma once

#include <memory>

#include "problems/folder/layout.hpp"
#include "problems/problem.hpp"

namespace whywrong::folder {

/// `listener` must outlive the problem.
std::unique_ptr<Problem> make_problem(Layout layout, Listener& listener);

}  // namespace whywrong::folder
