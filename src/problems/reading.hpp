// What Problem::solve, validate and admit do for a built-in problem, given its `solve` or `read`.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "problems/problem.hpp"
#include "text/reader.hpp"

namespace whywrong {

/// The answer. Refuses what is malformed or breaks a rule or a wide limit; notes the first
/// contest limit that is broken.
std::string solve_stream(NamedStream input, Listener& listener,
                         std::int64_t (*solve)(Reader&, Listener&));

/// What a reader has kept, in the order of the lines.
std::vector<Text> breaches_by_line(const Reader& reader);

/// Each breach of a rule or a limit. Refuses only an input that cannot be read to its end.
template <class Input>
std::vector<Text> validate_stream(NamedStream input, Listener& listener, Input (*read)(Reader&)) {
  Reader reader(input.stream, input.name, ReadMode::validate, &listener);
  read(reader);
  return breaches_by_line(reader);
}

/// The input if it is valid, or else its first breach. Refuses as validate_stream does.
template <class Input>
std::variant<Input, Text> admit_stream(NamedStream input, Input (*read)(Reader&)) {
  Reader reader(input.stream, input.name, ReadMode::validate);
  Input parsed = read(reader);
  if (!reader.breaches().empty()) return breaches_by_line(reader).front();
  return parsed;
}

}  // namespace whywrong
