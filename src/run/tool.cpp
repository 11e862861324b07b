#include "run/tool.hpp"

#include <csignal>

#include "run/process/box.hpp"
#include "run/process/plan.hpp"
#include "text/error.hpp"

namespace whywrong::run {

Outcome run_tool(const ToolCall& call) {
  process::Box box(process::plan_for(call));
  const std::stop_callback on_stop(call.stop, [&box] { box.interrupt(); });
  try {
    return box.run("", {.time = call.limits.time, .output_bytes = call.limits.output_bytes})
        .outcome;
  } catch (const NoVerdict&) {
    if (!call.stop.stop_requested()) throw;
    return {.ending = Ending::crashed, .signal = SIGKILL};
  }
}

}  // namespace whywrong::run
