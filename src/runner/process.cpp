#include <weft/runner/process.hpp>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace weft::runner {
namespace {

using Clock = std::chrono::steady_clock;
using Ending = Finished::Ending;

int checked(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1) {
    if (number_ >= 0) close(number_);
    number_ = number;
  }

 private:
  int number_;
};

/// A pipe, and the end of what has come through it.
struct Capture {
  Capture() {
    int ends[2];
    checked(pipe2(ends, O_CLOEXEC), "pipe");
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    fcntl(reader.get(), F_SETFL, O_NONBLOCK);
  }

  /// Takes all that waits, but no more than a pipe can hold: a flood must not hold off the timeout.
  void drain() {
    std::array<char, std::size_t{64} * 1024> buffer;
    for (std::size_t taken = 0; taken < kept_output;) {
      const ssize_t size = read(reader.get(), buffer.data(), buffer.size());
      if (size == 0) reader.reset();
      if (size <= 0) break;
      text.append(buffer.data(), size);
      taken += size;
    }
    if (text.size() > 2 * kept_output) text = tail();
  }

  std::string tail() const { return text.substr(text.size() - std::min(text.size(), kept_output)); }

  Descriptor reader;
  Descriptor writer;
  std::string text;
};

/// Makes a child's exit and a request to stop into input for `poll`, for as long as it lives.
class Signals {
 public:
  Signals() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP}) sigaddset(&watched, number);
    source.reset(checked(signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC), "signalfd"));
    sigprocmask(SIG_BLOCK, &watched, &usual_mask);
    // If it were ignored, as a parent can arrange, exit statuses would be thrown away.
    std::signal(SIGCHLD, SIG_DFL);
  }
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals() {
    sigprocmask(SIG_SETMASK, &usual_mask, nullptr);
    if (stop_request_) std::raise(stop_request_);
  }

  bool stop_requested() {
    for (signalfd_siginfo info{}; read(source.get(), &info, sizeof info) > 0;) {
      const int number = static_cast<int>(info.ssi_signo);
      struct sigaction action{};
      sigaction(number, nullptr, &action);
      if (number != SIGCHLD && action.sa_handler != SIG_IGN) stop_request_ = number;
    }
    return stop_request_ != 0;
  }

  Descriptor source;
  sigset_t usual_mask{};

 private:
  int stop_request_ = 0;
};

pid_t spawn(const std::vector<std::string>& command, int out, int err, const sigset_t& mask) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, err, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0], &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error) throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
  return child;
}

/// Leaves the child unreaped, so that no other process can take its group's id.
bool has_ended(pid_t child) {
  siginfo_t info{};
  checked(waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT), "waitid");
  return info.si_pid == child;
}

}  // namespace

Finished run_process(const std::vector<std::string>& command, std::chrono::milliseconds timeout) {
  Signals signals;
  Capture out;
  Capture err;
  const pid_t child = spawn(command, out.writer.get(), err.writer.get(), signals.usual_mask);
  out.writer.reset();
  err.writer.reset();

  // Wait for the process, not for its pipes, which something that it started may hold open.
  const Clock::time_point deadline = Clock::now() + timeout;
  bool timed_out = false;
  while (!timed_out && !signals.stop_requested() && !has_ended(child)) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    pollfd sources[] = {
        {out.reader.get(), POLLIN}, {err.reader.get(), POLLIN}, {signals.source.get(), POLLIN}};
    poll(sources, std::size(sources), static_cast<int>(std::clamp<long>(left, 0, 60'000)));
    out.drain();
    err.drain();
    timed_out = left <= 0;
  }

  kill(-child, SIGKILL);
  kill(child, SIGKILL);  // it may have left its group
  int status = 0;
  checked(waitpid(child, &status, 0), "waitpid");
  out.drain();
  err.drain();

  const Ending ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
  return {.ending = timed_out ? Ending::timed_out : ending,
          .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
          .out = out.tail(),
          .err = err.tail()};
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
