#pragma once

#include <string>

#include "check/finding.hpp"
#include "report/story.hpp"

namespace whywrong::report {

/// One object in valid UTF-8, whatever the program printed. docs/json.md defines every field.
std::string to_json(const check::Finding& finding, const Invocation& invocation, Locale locale);

}  // namespace whywrong::report
