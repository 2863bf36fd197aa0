#pragma once

#include <string>
#include <string_view>

#include <weft/runner/text.hpp>

#include "../paths.hpp"

namespace weft::devserver {

/// Prints and keeps what a build says, without Ninja's progress and command lines.
class BuildLog {
 public:
  void add(std::string_view output);
  /// Takes a last line that has no end.
  void finish();
  std::string text() const { return runner::printable(kept_.text()); }

 private:
  void add_line(std::string_view line);

  std::string unfinished_;
  bool next_is_command_ = false;
  runner::Excerpt kept_{std::size_t{256} * 1024};
};

/// Why a build failed.
struct Failure {
  std::string message;
  Path file;           ///< where the tool found fault; it may be empty
  std::string place;   ///< "main.cpp:3:7", in the project if the tool names such a line
  std::string detail;  ///< the lines that belong to the message
  std::string log;
};

/// Reads the messages of GCC, Clang, their linkers and CMake. The compiler ran in `folder`.
Failure first_error(std::string log, const Path& project, const Path& folder);

}  // namespace weft::devserver
