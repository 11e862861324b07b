#include "report/replay/player.hpp"

#include "report/replay/keys.hpp"
#include "report/replay/playback.hpp"
#include "report/replay/terminal.hpp"

namespace whywrong {

bool play(const Replay& replay, Locale locale, bool colour) {
  const std::unique_ptr<Terminal> terminal = Terminal::open();
  if (!terminal) return false;

  Playback playback(replay);
  std::string typed;
  while (true) {
    const Terminal::Size size = Terminal::size();
    const Canvas canvas{.locale = locale, .columns = size.columns, .colour = colour};
    Terminal::show(playback.screen(canvas, size.rows));

    const std::optional<std::string> bytes = terminal->read(playback.interval());
    if (!bytes) return true;
    if (bytes->empty() && playback.interval()) playback.tick();
    typed += *bytes;
    while (const std::optional<Key> key = take_key(typed)) {
      if (key == Key::quit) return true;
      playback.press(*key);
    }
  }
}

}  // namespace whywrong
