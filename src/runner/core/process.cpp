#include <weft/runner/process.hpp>

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "spawn.hpp"

namespace weft::runner {
namespace {

using Ending = Finished::Ending;

/// One stream of a process, and what is kept of it.
struct Reader {
  Descriptor& source;
  Excerpt kept;
  const std::function<void(std::string_view)>* listener = nullptr;

  /// Takes what waits, up to the most that a pipe can hold: a flood must not hold off a timeout.
  void drain() {
    constexpr std::size_t largest_pipe = std::size_t{1} << 20;
    char piece[1 << 16];
    for (std::size_t taken = 0; source && taken < largest_pipe;) {
      const ssize_t size = read(source.get(), piece, sizeof piece);
      if (size == 0) source = {};
      if (size <= 0) return;
      taken += size;
      kept.append({piece, static_cast<std::size_t>(size)});
      if (listener && *listener) (*listener)({piece, static_cast<std::size_t>(size)});
    }
  }
};

Descriptor watch(pid_t child) {
  // glibc 2.36 declares its wrapper without C linkage.
  return Descriptor(checked(static_cast<int>(syscall(SYS_pidfd_open, child, 0)), "pidfd_open"));
}

/// Ends what is left of a group whose leader has been reaped, and says whether there was anything.
bool end_group(pid_t group) {
  if (kill(-group, 0) != 0) return false;
  while (waitpid(-group, nullptr, WNOHANG) > 0) continue;
  if (kill(-group, SIGKILL) != 0) return false;
  // The supervisor has made them this process's children.
  while (waitpid(-group, nullptr, 0) > 0) continue;
  return true;
}

}  // namespace

Pipe::Pipe() {
  int ends[2];
  checked(pipe2(ends, O_CLOEXEC), "pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  fcntl(reader.get(), F_SETFL, O_NONBLOCK);
}

Process::Process(const Command& command, bool separate_streams) : own_child_(true) {
  Pipe out;
  std::optional<Pipe> err;
  if (separate_streams) err_ = std::move(err.emplace().reader);
  out_ = std::move(out.reader);
  id_ = spawn(command, {-1, out.writer.get(), (err ? *err : out).writer.get()});
  ended_ = watch(id_);
}

Process::Process(const Command& command, Descriptor channel)
    : id_(spawn(command, {channel.get(), -1, -1})), own_child_(true), ended_(watch(id_)) {}

Process::Process(pid_t id, Descriptor status, Descriptor out, Descriptor err)
    : id_(id),
      own_child_(false),
      ended_(std::move(status)),
      out_(std::move(out)),
      err_(std::move(err)) {}

Process::~Process() {
  if (!ended_) return;
  kill_group();
  collect_status();
  end_group(id_);
}

void Process::kill_group() const {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // it may have left its group
}

int Process::collect_status() {
  const Descriptor source = std::move(ended_);
  // What stands if a fork server dies before it can say.
  int status = W_EXITCODE(0, SIGKILL);
  if (own_child_) {
    waitpid(id_, &status, 0);
  } else if (read(source.get(), &status, sizeof status) != sizeof status) {
    kill_group();
  }
  return status;
}

Finished Process::wait(const Supervisor& supervisor, const Clock::time_point& deadline,
                       const Capture& capture) {
  Reader out{out_, Excerpt(capture.size), &capture.on_out};
  Reader err{err_, Excerpt(capture.size)};
  bool timed_out = false;
  for (;;) {
    const auto readable = supervisor.wait({ended_.get(), out_.get(), err_.get()}, deadline);
    if (readable[0]) break;
    if (readable[1]) out.drain();
    if (readable[2]) err.drain();
    if (Clock::now() >= deadline) {
      timed_out = true;
      kill_group();
      break;
    }
  }

  const int status = collect_status();
  const bool left_processes = end_group(id_) && !timed_out;
  out.drain();
  err.drain();
  const Ending ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
  return {.ending = timed_out ? Ending::timed_out : ending,
          .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
          .out = out.kept.text(),
          .err = err.kept.text(),
          .complete = out.kept.complete() && err.kept.complete(),
          .left_processes = left_processes};
}

Finished run_process(const Supervisor& supervisor, const Command& command, Clock::duration timeout,
                     const Capture& capture) {
  return Process(command, capture.separate).wait(supervisor, Clock::now() + timeout, capture);
}

std::string describe_ending(const Finished& process) {
  const std::string code = std::to_string(process.code);
  switch (process.ending) {
    case Ending::exited: return "exited with status " + code;
    case Ending::signalled:
      return "was killed by signal " + code + " (" + strsignal(process.code) + ")";
    case Ending::timed_out: return "timed out";
  }
  std::unreachable();
}

}  // namespace weft::runner
