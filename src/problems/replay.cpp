#include "problems/replay.hpp"

#include <algorithm>
#include <utility>

#include "text/error.hpp"

namespace whywrong {

int Slider::left_at(std::int64_t clock) const {
  if (loop.size() == 1) return loop.front().left;
  const std::int64_t phase = clock % loop.back().clock;
  const auto next = std::ranges::upper_bound(loop, phase, {}, &Waypoint::clock);
  const Waypoint& last = *std::prev(next);
  return last.left + (next->left - last.left) * (phase - last.clock) / (next->clock - last.clock);
}

std::size_t Track::bring_on(Piece piece) {
  piece.enters = frames.size();
  pieces.push_back(std::move(piece));
  return pieces.size() - 1;
}

void Track::take_off(std::size_t piece) {
  pieces[piece].leaves = frames.size();
}

void Track::flash(Piece piece) {
  piece.leaves = frames.size() + 1;
  bring_on(std::move(piece));
}

std::size_t Track::frame_at(std::size_t moment) const {
  return std::min(moment, frames.size() - 1);
}

std::vector<const Piece*> Track::pieces_at(std::size_t moment) const {
  const std::size_t frame = frame_at(moment);
  std::vector<const Piece*> shown;
  for (const Piece& piece : pieces) {
    if (piece.enters <= frame && frame < piece.leaves) shown.push_back(&piece);
  }
  std::ranges::stable_sort(shown, {}, &Piece::figure);
  return shown;
}

std::size_t Replay::moments() const {
  return std::max(right.frames.size(), model ? model->track.frames.size() : 0);
}

std::size_t Replay::opening() const {
  return model ? model->parting.value_or(0) : 0;
}

bool Replay::is_event(std::size_t moment) const {
  const auto happens_in = [moment](const Track& track) {
    return moment < track.frames.size() && track.frames[moment].event != Event::none;
  };
  return happens_in(right) || (model && (happens_in(model->track) || model->parting == moment));
}

std::optional<std::size_t> parting_of(const Track& right, const Track& model, std::size_t alike) {
  const bool same_story = alike == right.frames.size() && alike == model.frames.size();
  if (same_story && right.answer == model.answer) return std::nullopt;
  return std::min(right.frame_at(alike), model.frame_at(alike));
}

void require_replayable(const Text& what, std::int64_t found, std::int64_t most) {
  if (found <= most) return;
  throw Refusal(say("too large to replay: {} is {}, and the limit is {}",
                    "너무 커서 재생할 수 없습니다: {}: {} (한도 {})", what, with_commas(found),
                    with_commas(most)));
}

}  // namespace whywrong
