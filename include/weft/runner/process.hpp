#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/descriptor.hpp>
#include <weft/runner/files.hpp>
#include <weft/runner/supervisor.hpp>
#include <weft/runner/text.hpp>

namespace weft::runner {

struct Command {
  /// A program with no slash is looked for on the command's own PATH. Any other is from `folder`.
  std::vector<std::string> arguments;
  Path folder;
  /// "NAME=value" sets a variable and "NAME" removes it. The last word on a name counts.
  std::vector<std::string> env;
};

/// What to do with a process's output.
struct Capture {
  bool separate = false;  ///< otherwise standard error is part of `out`, in order
  std::size_t size = Excerpt::usual_size;
  /// Is given all of `out` as it comes.
  std::function<void(std::string_view)> on_out;
};

struct Finished {
  enum class Ending : std::uint8_t { exited, signalled, timed_out };

  Ending ending = Ending::exited;
  int code = 0;  ///< the exit status or the signal
  std::string out;
  std::string err;
  bool complete = true;         ///< nothing was left out of those
  bool left_processes = false;  ///< which have been ended, or will be with the run

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// "exited with status 3"
std::string describe_ending(const Finished& process);

/// The file that would be run for `program`, or an empty path.
Path find_program(const std::string& program, const Command& context);

/// This process's variable of that name, or nothing.
std::string environment(const char* name);

/// The file of the program that is running.
Path this_program();

struct Pipe {
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

/// A process that leads a group of its own, which ends with it.
class Process {
 public:
  /// Starts it with no input. Throws `std::system_error` if it cannot.
  Process(const Command& command, bool separate_streams);

  /// Starts a server, with a socket as its standard input. What it prints is dropped.
  Process(const Command& command, Descriptor channel);

  /// Takes over one that a fork server started, which will send its wait status to `status`.
  Process(pid_t id, Descriptor status, Descriptor out, Descriptor err);

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for the process, and not for its pipes, which something that it started may hold open.
  /// `on_out` may move the deadline. Throws `Stopped` if the supervisor says so.
  Finished wait(const Supervisor& supervisor, const Clock::time_point& deadline,
                const Capture& capture = {});

 private:
  void kill_group() const;
  int collect_status();

  pid_t id_ = 0;
  bool own_child_;
  Descriptor ended_;  ///< readable once it has
  Descriptor out_;
  Descriptor err_;
};

/// Starts a command and waits for it.
Finished run_process(const Supervisor& supervisor, const Command& command, Clock::duration timeout,
                     const Capture& capture = {});

}  // namespace weft::runner
