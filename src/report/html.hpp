#pragma once

#include <string>

#include "report/story.hpp"

namespace whywrong::report {

/// The story as one self-contained page, with the replay in it.
std::string to_html(const Story& story, Locale locale);

}  // namespace whywrong::report
