// Rust that reads a file.
#include "run/repair/repairs.hpp"

namespace whywrong::run {

void redirect_rust_files(Draft& draft) {
  for (const std::string_view opener : {"File : : open", "fs : : read_to_string|read"}) {
    for (const Call& call : draft.calls(opener)) {
      if (call.arguments.size() == 1 && is_own_file(draft, call.arguments[0])) {
        draft.replace(call.arguments[0], R"("/dev/stdin")");
      }
    }
  }
  draft.commit(input_file_repair());
}

}  // namespace whywrong::run
