#pragma once

#include <cstddef>

#include "text/text.hpp"

namespace whywrong {

/// Hears what long work has to say on the side. This one ignores it; the command line's shows
/// it on stderr. Calls may come from any thread.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void note(const Text& /*remark*/) {}
  /// `total` is 0 when it is not known.
  virtual void progress(const Text& /*activity*/, std::size_t /*done*/, std::size_t /*total*/) {}
};

}  // namespace whywrong
