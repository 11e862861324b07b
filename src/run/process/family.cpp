#include "run/process/family.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>
#include <string>

#include "run/process/descriptor.hpp"

namespace whywrong::run::process {
namespace {

using Member = Family::Member;

/// Reads FOLDER/ID/stat, as proc(5) describes it. Empty if the process has gone.
std::optional<Member> read_member(const std::string& folder, pid_t id) {
  const std::string path = folder + "/" + std::to_string(id) + "/stat";
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  if (read(file.number(), text.data(), text.size() - 1) <= 0) return std::nullopt;
  char* cursor = std::strrchr(text.data(), ')');  // The name before it may hold anything.
  if (cursor == nullptr) return std::nullopt;
  const char state = cursor[2];
  cursor += 3;

  enum Field { parent = 4, user = 14, system, children_user, children_system, resident = 24 };
  std::array<long, resident + 1> field{};
  for (int next = parent; next <= resident; ++next) field[next] = std::strtol(cursor, &cursor, 10);
  const long ticks = field[user] + field[system] + field[children_user] + field[children_system];
  return Member{id, static_cast<pid_t>(field[parent]), state, ticks, field[resident]};
}

/// The processes in /proc, or the threads in /proc/ID/task.
std::vector<Member> members_in(const std::string& folder) {
  std::vector<Member> members;
  const auto close_listing = [](DIR* listing) { closedir(listing); };
  const std::unique_ptr<DIR, decltype(close_listing)> listing(opendir(folder.c_str()));
  if (!listing) return members;
  while (const dirent* entry = readdir(listing.get())) {
    const pid_t id = std::atoi(entry->d_name);
    if (id <= 0) continue;
    if (const auto member = read_member(folder, id)) members.push_back(*member);
  }
  return members;
}

bool is_awake(const Member& thread) {
  return thread.state == 'R' || thread.state == 'D';
}

}  // namespace

Family::Family() {
  const std::vector<Member> everyone = members_in("/proc");
  const auto add_children_of = [&](pid_t parent) {
    for (const Member& member : everyone) {
      if (member.parent == parent) members_.push_back(member);
    }
  };
  add_children_of(getpid());
  for (std::size_t visited = 0; visited < members_.size();) add_children_of(members_[visited++].id);
}

std::chrono::microseconds Family::cpu_time() const {
  long ticks = 0;
  for (const Member& member : members_) ticks += member.cpu_ticks;
  return std::chrono::microseconds(std::chrono::seconds(ticks)) / sysconf(_SC_CLK_TCK);
}

std::size_t Family::largest_resident_bytes() const {
  long pages = 0;
  for (const Member& member : members_) pages = std::max(pages, member.resident_pages);
  return static_cast<std::size_t>(pages * sysconf(_SC_PAGESIZE));
}

bool Family::asleep() const {
  if (std::ranges::any_of(members_, is_awake)) return false;
  return std::ranges::none_of(members_, [](const Member& member) {
    const std::string threads = "/proc/" + std::to_string(member.id) + "/task";
    return std::ranges::any_of(members_in(threads), is_awake);
  });
}

void Family::kill_all() const {
  for (const Member& member : members_) kill(member.id, SIGKILL);
}

bool heads_namespace() {
  return getpid() == 1;
}

void end_family() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    if (heads_namespace()) {
      kill(-1, SIGKILL);  // The whole namespace at once, which no forking can outrun.
    } else {
      Family().kill_all();
    }
    waitpid(-1, nullptr, 0);
  }
}

}  // namespace whywrong::run::process
