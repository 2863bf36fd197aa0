#pragma once

#include <map>

#include "requests.hpp"
#include "timers.hpp"

namespace weft::system {

/// Hands files and URLs to their apps, with xdg-open.
class Launcher {
 public:
  Launcher(Loop& loop, Timers& timers) : loop_(loop), timers_(timers) {}

  /// Answers `port::file_open`.
  void open(const Request& request);

  /// Nothing waits for this, so a failure is a warning.
  void open_url(const std::string& url);

 private:
  /// `ended` is given xdg-open's wait status.
  void launch(const std::string& target, std::function<void(int status)> ended);

  Loop& loop_;
  Timers& timers_;
  std::map<pid_t, Descriptor> children_;
};

}  // namespace weft::system
