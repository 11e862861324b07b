// A Finding in words, as parts that the terminal and the page each lay out in their own way.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "check/finding.hpp"
#include "problems/replay.hpp"
#include "text/text.hpp"

namespace whywrong::report {

struct Heading {
  Text text;
};

struct Paragraph {
  Text text;
};

/// Other people's bytes, already cut to a readable length.
struct Listing {
  Text label;
  std::string text;
};

/// A failing input. The replay, if there is one, draws it.
struct FailingInput {
  std::string text;
  std::shared_ptr<const Replay> replay;
};

struct Outputs {
  Listing expected;
  Listing actual;
};

/// The moment at which the right run and the mistaken one part.
struct Parting {
  std::shared_ptr<const Replay> replay;
};

/// A command to copy.
struct Suggestion {
  Text label;
  std::string command;
};

using Part = std::variant<Heading, Paragraph, Listing, FailingInput, Outputs, Parting, Suggestion>;

struct Story {
  bool passed = false;
  Text headline;
  Text circumstances;  ///< The language, the seed, the time taken.
  std::vector<Part> parts;
};

/// How the user called the tool, quoted for a shell.
struct Invocation {
  std::string tool = "whywrong";
  std::string repeat;
};

Story tell(const check::Finding& finding, const Invocation& invocation);

}  // namespace whywrong::report
