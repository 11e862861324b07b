#pragma once

#include <string>

#include "report/replay/frames.hpp"
#include "report/story.hpp"

namespace whywrong::report {

/// The story as terminal text. Control codes in it are escaped; only the canvas adds colour.
std::string to_terminal(const Story& story, const Canvas& canvas);

}  // namespace whywrong::report
