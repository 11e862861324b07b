// A report, a replay or both as one HTML file that needs no network.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "problems/replay.hpp"
#include "text/text.hpp"

namespace whywrong::page {

// Every string below may hold any bytes, and shows as text.

struct Heading {
  std::string text;
};

struct Paragraph {
  std::string text;
};

/// Text whose lines and spaces matter: an input, an output, a command.
struct Listing {
  std::string label;
  std::string text;
};

/// One above the other on a narrow screen.
struct SideBySide {
  std::vector<Listing> listings;
};

/// Where the replay goes. Without one, it follows the last block.
struct ReplayHere {};

using Block = std::variant<Heading, Paragraph, Listing, SideBySide, ReplayHere>;

struct Page {
  std::string title;
  Locale locale = Locale::english;
  std::vector<Block> blocks;
  const Replay* replay = nullptr;  ///< May be null.
};

std::string to_html(const Page& page);

}  // namespace whywrong::page
