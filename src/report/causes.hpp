// A diagnosis in words.
#pragma once

#include <vector>

#include "check/finding.hpp"
#include "report/story.hpp"

namespace whywrong::report {

/// The crash, or the variation from run to run, that one counterexample showed.
std::vector<Part> tell_symptoms(const check::Finding& finding, const check::Counterexample& shown);

/// The mistakes or situations behind the failures; failing those, that the cause is unknown.
std::vector<Part> tell_causes(const check::Finding& finding);

/// What sets the second counterexample apart from the first.
Text second_fault_heading(const check::Finding& finding);

}  // namespace whywrong::report
