// The headers that a C or C++ source brings along.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "run/build.hpp"

namespace whywrong::run {

/// The decoded headers that `text` includes, directly or not, from the source's folder and its
/// include folders, by their paths within those. Nothing outside those folders is ever read.
std::map<std::string, std::string> local_headers(const Source& source, std::string_view text);

}  // namespace whywrong::run
