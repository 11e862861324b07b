#include "report/page/page.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <utility>

#include "embedded/board_js.hpp"
#include "embedded/data_js.hpp"
#include "embedded/figures_css.hpp"
#include "embedded/figures_js.hpp"
#include "embedded/lanes_js.hpp"
#include "embedded/page_css.hpp"
#include "embedded/page_html.hpp"
#include "embedded/pane_js.hpp"
#include "embedded/player_css.hpp"
#include "embedded/player_html.hpp"
#include "embedded/player_js.hpp"
#include "embedded/sprites_js.hpp"
#include "embedded/svg_js.hpp"
#include "embedded/theme_js.hpp"
#include "embedded/timeline_js.hpp"
#include "report/page/data.hpp"
#include "report/replay/wording.hpp"
#include "text/display.hpp"

namespace whywrong::page {
namespace {

std::string html_text(std::string_view bytes) {
  std::string html;
  for (const char byte : printable(bytes)) {
    const bool is_markup = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, byte);
  }
  return html;
}

/// An HTML file with {named} gaps. What fills a gap is not searched for more.
class Template {
 public:
  Template(std::string_view html, Locale locale) : html_(html), locale_(locale) {}

  Template& markup(const char* gap, const std::string& html) {
    fillings_.push_back(fmt::arg(gap, html));
    return *this;
  }
  Template& text(const char* gap, const Text& text) {
    return markup(gap, html_text(text.in(locale_)));
  }
  [[nodiscard]] std::string filled() const { return fmt::vformat(html_, fillings_); }

 private:
  std::string_view html_;
  Locale locale_;
  fmt::dynamic_format_arg_store<fmt::format_context> fillings_;
};

std::string model_notes(const Replay& replay, Locale locale) {
  if (!replay.model) return {};
  const std::vector<Text> notes = {wording::not_a_trace(), wording::never_part(*replay.model),
                                   replay.note};
  return fmt::format("<aside class=\"mistake\"><p><strong>{}:</strong> {}</p><p>{}</p></aside>",
                     html_text(wording::mistake().in(locale)),
                     html_text(replay.model->mistake.in(locale)),
                     html_text(join(notes, " ").in(locale)));
}

std::string player_of(const Replay& replay, Locale locale) {
  const std::initializer_list<std::string_view> scripts = {
      embedded::svg_js,     embedded::data_js,     embedded::figures_js,
      embedded::sprites_js, embedded::board_js,    embedded::lanes_js,
      embedded::pane_js,    embedded::timeline_js, embedded::player_js};
  return Template(embedded::player_html, locale)
      .markup("mistake", model_notes(replay, locale))
      .markup("data", replay_data(replay, locale))
      .markup("script", fmt::to_string(fmt::join(scripts, "\n")))
      .text("title", replay.title)
      .text("needs_script", {"The replay needs JavaScript.", "재생하려면 JavaScript가 필요합니다."})
      .text("timeline", {"Timeline", "타임라인"})
      .text("previous_event", {"Previous event", "이전 사건"})
      .text("back", {"Step back", "한 장면 뒤로"})
      .text("play", {"Play or pause", "재생 / 일시 정지"})
      .text("forward", {"Step forward", "한 장면 앞으로"})
      .text("next_event", {"Next event", "다음 사건"})
      .text("parting", {"Where they part", "갈라지는 순간"})
      .text("overview", {"Whole board", "전체 보기"})
      .text("speed", {"Speed", "속도"})
      .text("step_keys", {"step", "이동"})
      .text("play_keys", {"play", "재생"})
      .text("event_keys", {"event", "사건"})
      .text("end_keys", {"first, last", "처음, 끝"})
      .filled();
}

struct BlockWriter {
  const Page& page;

  std::string operator()(const Heading& heading) const {
    return fmt::format("<h2>{}</h2>\n", html_text(heading.text));
  }
  std::string operator()(const Paragraph& paragraph) const {
    return fmt::format("<p>{}</p>\n", html_text(paragraph.text));
  }
  std::string operator()(const Listing& listing) const {
    // A browser drops the line break right after <pre>, so the text's own first one is kept.
    std::string html = "<figure class=\"listing\">";
    if (!listing.label.empty()) html += "<figcaption>" + html_text(listing.label) + "</figcaption>";
    html += "<pre tabindex=\"0\">\n";
    for (const std::string_view line : lines_of(listing.text)) html += html_text(line) + "\n";
    return html + "</pre></figure>\n";
  }
  std::string operator()(const SideBySide& row) const {
    std::string html = "<div class=\"side-by-side\">";
    for (const Listing& listing : row.listings) html += (*this)(listing);
    return html + "</div>\n";
  }
  std::string operator()(ReplayHere /*place*/) const {
    return page.replay == nullptr ? "" : player_of(*page.replay, page.locale);
  }
};

std::string body_of(const Page& page) {
  std::string body;
  bool replay_placed = false;
  for (const Block& block : page.blocks) {
    if (std::holds_alternative<ReplayHere>(block) && std::exchange(replay_placed, true)) continue;
    body += std::visit(BlockWriter{page}, block);
  }
  return replay_placed ? body : body + BlockWriter{page}(ReplayHere{});
}

}  // namespace

std::string to_html(const Page& page) {
  std::string style(embedded::page_css);
  if (page.replay != nullptr) style.append(embedded::player_css).append(embedded::figures_css);
  return Template(embedded::page_html, page.locale)
      .markup("title", html_text(page.title))
      .markup("style", style)
      .markup("script", std::string(embedded::theme_js))
      .markup("body", body_of(page))
      .text("language", {"en", "ko"})
      .text("theme", {"Light or dark", "밝게 / 어둡게"})
      .filled();
}

}  // namespace whywrong::page
