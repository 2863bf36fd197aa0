#pragma once

#include <map>

#include "requests.hpp"
#include "timers.hpp"

namespace weft::system {

/// Answers `port::file_open`, with xdg-open.
class Launcher {
 public:
  Launcher(Loop& loop, Timers& timers) : loop_(loop), timers_(timers) {}

  void open(const Request& request);

 private:
  void reap(pid_t child, Pending& request);

  Loop& loop_;
  Timers& timers_;
  std::map<pid_t, Descriptor> children_;
};

}  // namespace weft::system
