#include "run/repair/draft.hpp"

#include <algorithm>
#include <utility>

namespace whywrong::run {
namespace {

/// Takes the text up to `separator` off the front of `list`.
std::string_view next_item(std::string_view& list, char separator) {
  const std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(list.size(), item.size() + 1));
  return item;
}

bool is_one_of(std::string_view text, std::string_view alternatives) {
  while (!alternatives.empty()) {
    if (next_item(alternatives, '|') == text) return true;
  }
  return false;
}

std::string line_breaks_of(std::string_view text, Syntax syntax) {
  const bool can_continue = syntax == Syntax::c || syntax == Syntax::python;
  std::string breaks;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '\n') breaks += can_continue && text[at - 1] == '\\' ? "\\\n" : "\n";
  }
  return breaks;
}

}  // namespace

Draft::Draft(std::string text, Syntax syntax, std::vector<Repair> repairs)
    : syntax_(syntax), repairs_(std::move(repairs)) {
  reset(std::move(text));
}

void Draft::reset(std::string text) {
  text_ = std::move(text);
  tokens_ = tokenize(text_, syntax_);
  if (syntax_ == Syntax::c) tokens_ = without_dead_branches(tokens_);
}

std::size_t Draft::offset_of(const char* place) const {
  return static_cast<std::size_t>(place - text_.data());
}

const Token& Draft::operator[](std::size_t index) const {
  static constexpr Token nothing{.line = 0};
  return index < tokens_.size() ? tokens_[index] : nothing;
}

std::string Draft::spelling(Span span) const {
  std::string spelled;
  for (std::size_t index = span.begin; index < span.end; ++index) spelled += (*this)[index].text;
  return spelled;
}

bool Draft::at(std::size_t index, std::string_view pattern) const {
  for (; !pattern.empty(); ++index) {
    if (!is_one_of((*this)[index].text, next_item(pattern, ' '))) return false;
  }
  return true;
}

std::vector<std::size_t> Draft::find(std::string_view pattern) const {
  std::vector<std::size_t> places;
  for (std::size_t index = 0; index < tokens_.size(); ++index) {
    if (at(index, pattern)) places.push_back(index);
  }
  return places;
}

bool Draft::mentions(Span span, std::string_view pattern) const {
  for (std::size_t index = span.begin; index < span.end; ++index) {
    if (at(index, pattern)) return true;
  }
  return false;
}

bool Draft::quotes(Span span, std::string_view part) const {
  for (std::size_t index = span.begin; index < span.end; ++index) {
    const Token& token = (*this)[index];
    if (token.kind == TokenKind::literal && token.text.find(part) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

std::vector<Call> Draft::calls(std::string_view pattern) const {
  const auto name_size = static_cast<std::size_t>(std::ranges::count(pattern, ' ')) + 1;
  std::vector<Call> found;
  for (const std::size_t name : find(std::string(pattern) + " (")) {
    const Span list = brackets(name + name_size);
    if (!at(list.end - 1, ")")) continue;
    Call call{.whole = {name, list.end}};
    std::size_t begin = list.begin + 1;
    for (std::size_t index = begin; index < list.end; index = brackets(index).end) {
      if (!at(index, ",|)")) continue;
      if (index > begin) call.arguments.push_back({begin, index});
      begin = index + 1;
    }
    found.push_back(std::move(call));
  }
  return found;
}

Span Draft::brackets(std::size_t open) const {
  std::size_t end = open;
  int depth = 0;
  do {
    if (at(end, "(|[|{")) ++depth;
    if (at(end, ")|]|}")) --depth;
    ++end;
  } while (depth > 0 && end < tokens_.size());
  return {open, end};
}

Span Draft::rest_of_statement(std::size_t begin) const {
  const bool needs_semicolon = syntax_ == Syntax::c || syntax_ == Syntax::java;
  const auto starts_statement = [&](std::size_t index) {
    const std::string_view joiners = syntax_ == Syntax::python ? "+|.|=" : "+|.|=|?|:";
    const bool new_line = index > begin && (*this)[index].line != (*this)[index - 1].line;
    return !needs_semicolon && new_line && !at(index, joiners) && !at(index - 1, joiners);
  };
  std::size_t end = begin;
  while (end < tokens_.size() && !at(end, ";|)|]|}") && !starts_statement(end)) {
    end = brackets(end).end;
  }
  return {begin, end};
}

Span Draft::value_of(Span expression) const {
  const Token& name = (*this)[expression.begin];
  if (expression.size() != 1 || name.kind != TokenKind::word) return expression;
  for (const std::size_t index : find(std::string(name.text) + " =")) {
    if (!at(index + 2, "=")) return rest_of_statement(index + 2);
  }
  return expression;
}

void Draft::replace(Span span, std::string replacement) {
  span.end = std::min(span.end, tokens_.size());
  const bool adds_a_line = replacement.find('\n') != std::string::npos;
  if (span.begin < span.end && !adds_a_line)
    edits_[span.begin] = {span.end, std::move(replacement)};
}

void Draft::replace(std::size_t index, std::string replacement) {
  replace({index, index + 1}, std::move(replacement));
}

void Draft::commit(Repair repair) {
  if (edits_.empty()) return;
  repair.line = tokens_[edits_.begin()->first].line;
  list(std::move(repair));

  std::string edited;
  std::size_t copied = 0;
  for (const auto& [begin, edit] : std::exchange(edits_, {})) {
    const std::string_view last = tokens_[edit.end - 1].text;
    const std::size_t from = offset_of(tokens_[begin].text.data());
    const std::size_t to = offset_of(last.data()) + last.size();
    if (from < copied) continue;
    edited.append(text_, copied, from - copied).append(edit.replacement);
    edited += line_breaks_of(std::string_view(text_).substr(from, to - from), syntax_);
    copied = to;
  }
  reset(edited.append(text_, copied));
}

void Draft::list(Repair repair) {
  if (std::ranges::count(repairs_, repair.id, &Repair::id) == 0) {
    repairs_.push_back(std::move(repair));
  }
}

}  // namespace whywrong::run
