#include "report/terminal.hpp"

#include <algorithm>
#include <utility>

#include "text/display.hpp"

namespace whywrong::report {
namespace {

class TerminalWriter {
 public:
  explicit TerminalWriter(const Canvas& canvas) : canvas_(canvas) {
    canvas_.columns -= indent.size();
  }

  std::string write(const Story& story) && {
    line(styled(story.passed ? green : red, words(story.headline)) + " " +
         styled(dim, "(" + words(story.circumstances) + ")"));
    for (const Part& part : story.parts) {
      if (std::holds_alternative<Suggestion>(part) && !std::exchange(suggesting_, true)) line("");
      std::visit(*this, part);
    }
    return std::move(text_);
  }

  void operator()(const Heading& heading) {
    line("");
    for (const std::string& row : wrapped(words(heading.text), canvas_.columns)) {
      line(styled(bold, row));
    }
  }

  void operator()(const Paragraph& paragraph) {
    indented(wrapped(words(paragraph.text), canvas_.columns));
  }

  void operator()(const Listing& listing) {
    const bool labelled = !listing.label.empty();
    if (labelled) indented({styled(dim, words(listing.label) + ":")});
    for (const std::string_view row : lines_of(listing.text)) {
      indented({fmt::format("{}{}", labelled ? indent : "", row)});
    }
  }

  // The drawing stands beside the numbers where it fits, and is left out where it does not.
  void operator()(const FailingInput& input) {
    constexpr std::size_t gap = 6;
    constexpr std::size_t least_room = 24;
    const std::vector<std::string_view> numbers = lines_of(input.text);
    std::size_t width = 0;
    for (const std::string_view row : numbers) width = std::max(width, display_width(row) + gap);

    std::vector<std::string> rows;
    if (input.replay && width + least_room <= canvas_.columns) {
      Canvas beside = canvas_;
      beside.columns -= width;
      rows = draw_opening(*input.replay, beside);
    }
    rows.resize(std::max(rows.size(), numbers.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string_view left = row < numbers.size() ? numbers[row] : "";
      rows[row] = rows[row].empty() ? std::string(left) : padded(left, width) + rows[row];
    }
    indented(rows);
    line("");
  }

  void operator()(const Outputs& outputs) {
    if (!is_brief(outputs.expected) || !is_brief(outputs.actual)) {
      (*this)(outputs.expected);
      (*this)(outputs.actual);
      return;
    }
    const auto phrase = [this](const Listing& listing, std::string_view style) {
      const std::string_view value = trimmed(listing.text);
      return words(listing.label) + " " +
             (value.empty() ? words(say("nothing", "없음")) : styled(style, std::string(value)));
    };
    indented({phrase(outputs.expected, green) + ", " + phrase(outputs.actual, red)});
  }

  void operator()(const Parting& parting) {
    line("");
    indented(draw_parting(*parting.replay, canvas_));
    indented({draw_legend(*parting.replay, canvas_)});
  }

  // Never wrapped, so that it can be copied.
  void operator()(const Suggestion& suggestion) {
    line(styled(bold, words(suggestion.label) + ":") + " " + printable(suggestion.command));
  }

 private:
  static constexpr std::string_view indent = "  ";
  static constexpr std::string_view bold = "1";
  static constexpr std::string_view dim = "2";
  static constexpr std::string_view red = "1;31";
  static constexpr std::string_view green = "1;32";

  static bool is_brief(const Listing& listing) {
    constexpr std::size_t most_bytes = 24;
    return listing.text.size() <= most_bytes && lines_of(listing.text).size() <= 1 &&
           !listing.text.starts_with(' ');
  }

  [[nodiscard]] std::string words(const Text& text) const {
    return printable(text.in(canvas_.locale));
  }

  [[nodiscard]] std::string styled(std::string_view style, const std::string& text) const {
    return canvas_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
  }

  void line(std::string_view text) { text_.append(text).push_back('\n'); }

  void indented(const std::vector<std::string>& rows) {
    for (const std::string& row : rows) line(row.empty() ? row : std::string(indent) + row);
  }

  Canvas canvas_;
  std::string text_;
  bool suggesting_ = false;
};

}  // namespace

std::string to_terminal(const Story& story, const Canvas& canvas) {
  return TerminalWriter(canvas).write(story);
}

}  // namespace whywrong::report
