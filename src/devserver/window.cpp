#include "window.hpp"

#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "../runner/core/spawn.hpp"
#include "paths.hpp"
#include "terminal.hpp"

namespace weft::devserver {
namespace {

constexpr int grace_milliseconds = 1000;

std::string stamp_with_assets(const Path& program) {
  std::string stamp = stamp_of(program);
  std::error_code none;
  for (const Path& asset :
       std::filesystem::recursive_directory_iterator(program.native() + ".assets", none)) {
    stamp += asset.native() + stamp_of(asset);
  }
  return stamp;
}

}  // namespace

bool Window::show(const workshop::App& app, bool compiled) {
  std::string stamp = stamp_with_assets(app.program);
  // What was compiled may be a library that the program loads.
  if (ended_ && stamp == stamp_ && !compiled) return false;
  end_program();
  name_ = app.name;
  stamp_ = std::move(stamp);
  id_ = runner::spawn({.arguments = {app.program}}, {-1, STDOUT_FILENO, STDERR_FILENO});
  ended_ = Descriptor(checked(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)), "pidfd_open"));
  return true;
}

bool Window::on_ended() {
  using Ending = runner::Finished::Ending;
  const int status = end_program();
  const runner::Finished program{
      .ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
      .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)};
  if (program.succeeded()) return true;
  say(name_ + ' ' + describe_ending(program) + ". Saving a file starts it again.");
  return false;
}

int Window::end_program() {
  const Descriptor ended = std::move(ended_);
  if (!ended) return 0;
  kill(-id_, SIGTERM);
  pollfd watched{ended.get(), POLLIN};
  poll(&watched, 1, grace_milliseconds);
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // it may have left its group
  int status = 0;
  waitpid(id_, &status, 0);
  while (waitpid(-id_, nullptr, 0) > 0) continue;
  return status;
}

}  // namespace weft::devserver
