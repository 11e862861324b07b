// A run as pictures, in words that belong to no problem. A problem's scene writes a Replay; the
// terminal and the page only draw it. What stands on the stage is stored once, with the frames at
// which it comes and goes, so a long run costs what changes in it and not frames times cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "problems/grid.hpp"
#include "text/text.hpp"

namespace whywrong {

/// What a piece looks like. Later ones are drawn over earlier ones.
enum class Figure : std::uint8_t {
  block,     ///< Fills each of its cells.
  measure,   ///< Writes `numbers`, one on each cell.
  route,     ///< The way by which the actor came in this frame.
  leap,      ///< A straight line from its first cell to its last, whatever lies between.
  bar,       ///< A Slider; only a legend names it.
  contact,   ///< Lights up the stretch between its two cells.
  fruit,     ///< Something to collect.
  link,      ///< One cell of the chain behind the actor; the newest link is its front.
  tail,      ///< The oldest link; only a legend names it.
  goal,      ///< A labelled place to reach.
  token,     ///< A labelled someone who waits.
  halo,      ///< Draws the eye to each of its cells.
  creature,  ///< An actor that faces a direction.
  car,       ///< An actor that follows the route.
  walker,    ///< An actor that stands on a bar.
  crash,     ///< Where it went wrong; may lie just off the board.
};

struct Piece {
  static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

  Figure figure = Figure::block;
  std::vector<Cell> cells;
  std::size_t enters = 0;      ///< The first frame that shows it.
  std::size_t leaves = never;  ///< The first frame that no longer does.
  std::string label;
  std::vector<int> numbers;
};

/// A bar that moves evenly from each waypoint to the next, and starts over after the last.
struct Slider {
  struct Waypoint {
    std::int64_t clock = 0;
    int left = 0;
  };

  int length = 0;
  std::vector<Waypoint> loop;  ///< From clock 0. A single waypoint stands still.

  [[nodiscard]] int left_at(std::int64_t clock) const;
};

struct Stage {
  enum class Layout : std::uint8_t {
    board,  ///< Square cells; row 1 is at the top.
    lanes,  ///< Row 1 is at the bottom, and a column is a point from 0 to `columns`.
  };

  Layout layout = Layout::board;
  int rows = 0;
  int columns = 0;
  Figure actor = Figure::creature;
  std::vector<Slider> sliders;  ///< One for each lane.
};

/// How a frame is marked on the timeline. "Next event" stops at all but `none`.
enum class Event : std::uint8_t { none, choice, gain, end };

struct Frame {
  Text caption;
  std::vector<Text> facts;  ///< One for each of the replay's `fact_names`.
  Cell actor;               ///< The view of a large stage follows it.
  Direction facing = Direction::right;
  std::int64_t clock = 0;  ///< Places the sliders.
  Event event = Event::none;
};

/// One run. Frame i of two tracks is the same moment; the shorter track rests on its last.
struct Track {
  std::vector<Frame> frames;           ///< Never empty.
  std::vector<Piece> pieces;           ///< In the order of their entering.
  std::optional<std::int64_t> answer;  ///< Empty if the run never ends.

  /// Puts `piece` on the stage from the frame that will be added next; gives its place in `pieces`.
  std::size_t bring_on(Piece piece);
  /// Takes `pieces[piece]` off the stage before the frame that will be added next.
  void take_off(std::size_t piece);
  /// Puts `piece` on the stage for the frame that will be added next, and no longer.
  void flash(Piece piece);

  /// `moment`, or the last frame if the run is over by then.
  [[nodiscard]] std::size_t frame_at(std::size_t moment) const;
  /// What is on the stage at `moment`, in drawing order.
  [[nodiscard]] std::vector<const Piece*> pieces_at(std::size_t moment) const;
};

struct LegendEntry {
  Figure figure = Figure::block;
  Text name;
  std::string label;  ///< An example, for a figure that carries one.
};

/// The run of the simulator with some rules replaced.
struct Model {
  Text mistake;
  Track track;
  /// The first moment at which it leaves the right run; empty if it never does.
  std::optional<std::size_t> parting;
};

struct Replay {
  Text title;
  std::string input;  ///< In the contest's layout.
  Stage stage;
  std::vector<LegendEntry> legend;
  std::vector<Text> fact_names;
  Text choice_name;  ///< What Event::choice stands for; empty if it never happens.
  Text gain_name;    ///< Likewise Event::gain.
  Text chain_name;   ///< Heads the list of the links' cells; empty if there are none.
  Text note;         ///< What the replay leaves out, if anything.
  Track right;
  std::optional<Model> model;

  [[nodiscard]] std::size_t moments() const;
  /// Where a player starts: at the parting, or else at the beginning.
  [[nodiscard]] std::size_t opening() const;
  /// Whether either run has an event at `moment`, or they part there.
  [[nodiscard]] bool is_event(std::size_t moment) const;
};

/// Where two runs part whose first `alike` frames tell the same story: at the next frame, or at
/// the last of a run that has no next. Empty if they agree to the end, answers included.
std::optional<std::size_t> parting_of(const Track& right, const Track& model, std::size_t alike);

/// Throws Refusal, naming the limit, if `found` is more than `most`.
/// `what` is the quantity as the input form names it.
void require_replayable(const Text& what, std::int64_t found, std::int64_t most);

}  // namespace whywrong
