// The user's terminal: results on stdout; notes, errors and progress on stderr.
#pragma once

#include <chrono>
#include <mutex>
#include <span>
#include <string>
#include <string_view>

#include "text/listener.hpp"
#include "text/text.hpp"

namespace whywrong::cli {

/// From --lang, or else from LC_ALL, LC_MESSAGES and LANG. Help needs it before parsing begins.
Locale choose_locale(std::span<const std::string> arguments);

class Console final : public Listener {
 public:
  explicit Console(Locale locale) : locale_(locale) {}

  void note(const Text& remark) override;
  void progress(const Text& activity, std::size_t done, std::size_t total) override;

  void error(const Text& reason);
  /// Throws NoVerdict if stdout will not take it.
  void print(std::string_view result);

  [[nodiscard]] Locale locale() const { return locale_; }
  [[nodiscard]] const std::string& words(const Text& text) const { return text.in(locale_); }
  /// Of stdout.
  [[nodiscard]] static bool has_colour();
  [[nodiscard]] static std::size_t columns();

 private:
  void tell(const Text& label, const Text& message);
  void wipe_progress();

  Locale locale_;
  std::mutex mutex_;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
};

}  // namespace whywrong::cli
