#include "launcher.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include <weft/base/format.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

/// On some desktops xdg-open lasts as long as the app that it starts. By then it has not failed.
constexpr std::chrono::seconds time_to_fail(1);

/// It has a session of its own, so that it outlives this program and its terminal.
pid_t spawn_opener(std::string path) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  sigset_t none;
  sigset_t all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  char program[] = "xdg-open";
  char* const arguments[] = {program, path.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program, &files, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error == ENOENT) throw Refusal(Kind::unavailable, "there is no xdg-open on PATH");
  if (error != 0) refuse(program, error);
  return child;
}

}  // namespace

void Launcher::open(const Request& request) {
  const pid_t child = spawn_opener(request->fields.at(0));
  Descriptor ended(static_cast<int>(checked(syscall(SYS_pidfd_open, child, 0), "pidfd_open")));
  loop_.watch(ended.get(), [this, child, request] { reap(child, *request); });
  children_.emplace(child, std::move(ended));
  timers_.after(request, time_to_fail);
}

void Launcher::reap(pid_t child, Pending& request) {
  loop_.unwatch(children_.at(child).get());
  children_.erase(child);
  int status = 0;
  waitpid(child, &status, WNOHANG);
  request.guard([&] {
    if (status == 0) return request.finish();
    const std::string& path = request.fields[0];
    constexpr int lacks_a_tool = 3;
    if (WEXITSTATUS(status) == lacks_a_tool)
      throw Refusal(Kind::unavailable, "no app opens " + path);
    throw Refusal(Kind::io, "xdg-open could not open " + path);
  });
}

}  // namespace weft::system
