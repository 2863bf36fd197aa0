#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include <weft/runner/supervisor.hpp>

namespace weft::runner {

/// What a standard stream can show.
struct Terminal {
  bool live = false;  ///< a line can be redrawn
  bool coloured = false;

  /// By the descriptor, TERM, NO_COLOR and CLICOLOR_FORCE.
  static Terminal at(int descriptor);
};

/// Puts `status` on a terminal's last line in place of the one before, with `lines` above it.
void redraw(std::ostream& out, std::string_view lines, std::string_view status);

/// Shows a build's output as it comes. Steps, such as "[3/20] Linking", share a terminal's last
/// line, and a log gets at most one a second. What Ninja and CMake say of themselves is left out,
/// and all else is passed on.
class Progress {
 public:
  /// On standard error.
  Progress();
  Progress(std::ostream& out, bool live) : out_(out), live_(live) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { finish(); }

  void add(std::string_view bytes, Clock::time_point now = Clock::now());

  /// Ends one build's output, and leaves the terminal ready for other text.
  void finish();

 private:
  void add_line(std::string_view line, Clock::time_point now);
  void print(std::string_view lines);

  std::ostream& out_;
  bool live_;
  std::string partial_line_;
  std::string status_;
  bool command_follows_ = false;
  Clock::time_point next_step_;  ///< when a log may next have one; zero before the first
};

}  // namespace weft::runner
