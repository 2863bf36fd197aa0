#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace weft::runner {

/// How much of the end of each stream is kept, so that memory stays flat whatever is printed.
inline constexpr std::size_t kept_output = std::size_t{1} << 20;

struct Finished {
  enum class Ending : std::uint8_t { exited, signalled, timed_out };

  Ending ending = Ending::exited;
  int code = 0;  ///< the exit status or the signal
  std::string out;
  std::string err;
};

/// Runs the program at the path `command[0]`, with no input, in a process group that ends with it.
/// Throws `std::system_error` if it cannot start.
///
/// SIGINT, SIGTERM and SIGHUP end the group first, and then take their usual course. For that, the
/// caller must have no other threads.
Finished run_process(const std::vector<std::string>& command, std::chrono::milliseconds timeout);

/// "exited with status 3"
std::string describe_ending(const Finished& process);

}  // namespace weft::runner
