#include "fork_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace weft::detail {
namespace {

/// If the runner has stopped listening, there is nobody to tell.
void tell(const Descriptor& runner, int number) {
  send(runner.get(), &number, sizeof number, MSG_NOSIGNAL);
}

void take_on(const ForkRequest& request) {
  setpgid(0, 0);
  const Descriptor nothing(open("/dev/null", O_RDONLY));
  dup2(nothing.get(), STDIN_FILENO);
  dup2(request.out.get(), STDOUT_FILENO);
  dup2(request.err.get(), STDERR_FILENO);
  setenv("TMPDIR", request.temporary_folder.c_str(), 1);
}

}  // namespace

std::optional<ForkRequest::Task> serve_forks() {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  const Descriptor endings(signalfd(-1, &child_ended, SFD_CLOEXEC));
  std::map<pid_t, Descriptor> listeners;

  std::fflush(nullptr);  // or each child would write it again
  constexpr std::string_view greeting = ForkRequest::greeting;
  if (send(STDIN_FILENO, greeting.data(), greeting.size(), MSG_NOSIGNAL) < 0) return std::nullopt;

  for (;;) {
    pollfd sources[] = {{STDIN_FILENO, POLLIN}, {endings.get(), POLLIN}};
    poll(sources, std::size(sources), -1);
    if (signalfd_siginfo unused{};
        sources[1].revents && read(endings.get(), &unused, sizeof unused)) {
      int status = 0;
      for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (const auto listener = listeners.extract(child)) tell(listener.mapped(), status);
      }
    }
    if (sources[0].revents == 0) continue;

    std::optional<ForkRequest> request = ForkRequest::receive_from(STDIN_FILENO);
    if (!request) return std::nullopt;
    const pid_t child = fork();
    if (child == 0) {
      sigprocmask(SIG_UNBLOCK, &child_ended, nullptr);
      take_on(*request);
      return std::move(request->task);
    }
    if (child < 0) continue;
    setpgid(child, child);  // here too, so that the group exists before the runner hears of it
    tell(request->status, child);
    listeners[child] = std::move(request->status);
  }
}

}  // namespace weft::detail
