#include "launcher.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include <weft/base/error.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

/// On some desktops xdg-open lasts as long as the app that it starts. By then it has not failed.
constexpr std::chrono::seconds time_to_fail(1);

/// It has a session of its own, so that it outlives this program and its terminal.
pid_t spawn_opener(std::string target) {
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
  char* const arguments[] = {program, target.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program, &files, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error == ENOENT) throw Refusal(Kind::unavailable, "there is no xdg-open on PATH");
  if (error != 0) refuse(program, error);
  return child;
}

void require_success(int status, const std::string& target) {
  if (status == 0) return;
  constexpr int lacks_a_tool = 3;
  if (WEXITSTATUS(status) == lacks_a_tool)
    throw Refusal(Kind::unavailable, "no app opens " + target);
  throw Refusal(Kind::io, "xdg-open could not open " + target);
}

void warn_if_refused(FunctionRef<void()> work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    warn({"bad-link: ", refusal.what()});
  }
}

}  // namespace

void Launcher::open(const Request& request) {
  launch(request->fields.at(0), [request](int status) {
    request->guard([&] {
      require_success(status, request->fields[0]);
      request->finish();
    });
  });
  timers_.after(request, time_to_fail);
}

void Launcher::open_url(const std::string& url) {
  warn_if_refused([&] {
    launch(url, [url](int status) { warn_if_refused([&] { require_success(status, url); }); });
  });
}

void Launcher::launch(const std::string& target, std::function<void(int status)> ended) {
  const pid_t child = spawn_opener(target);
  Descriptor process(static_cast<int>(checked(syscall(SYS_pidfd_open, child, 0), "pidfd_open")));
  loop_.watch(process.get(), [this, child, ended = std::move(ended)] {
    loop_.unwatch(children_.at(child).get());
    children_.erase(child);
    int status = 0;
    waitpid(child, &status, WNOHANG);
    ended(status);
  });
  children_.emplace(child, std::move(process));
}

}  // namespace weft::system
