#include "problems/reading.hpp"

#include <algorithm>
#include <utility>

namespace whywrong {

std::string solve_stream(NamedStream input, Listener& listener,
                         std::int64_t (*solve)(Reader&, Listener&)) {
  Reader reader(input.stream, std::move(input.name), ReadMode::solve, &listener);
  const std::int64_t answer = solve(reader, listener);
  for (const Breach& breach : reader.breaches()) listener.note(breach.message);
  return std::to_string(answer);
}

std::vector<Text> breaches_by_line(const Reader& reader) {
  std::vector<Breach> breaches = reader.breaches();
  std::ranges::stable_sort(breaches, {}, &Breach::line);
  std::vector<Text> messages;
  messages.reserve(breaches.size() + 1);
  for (Breach& breach : breaches) messages.push_back(std::move(breach.message));
  if (breaches.size() == Reader::most_breaches) {
    messages.push_back(say("the list stops at {}; there may be more",
                           "{}개까지만 나열했습니다. 더 있을 수 있습니다",
                           with_commas(Reader::most_breaches)));
  }
  return messages;
}

}  // namespace whywrong
