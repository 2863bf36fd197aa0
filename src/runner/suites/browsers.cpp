#include "browsers.hpp"

#include <sys/socket.h>

#include <optional>
#include <utility>

#include "../run/job.hpp"

namespace weft::runner {

struct Browsers::Host {
  explicit Host(const std::vector<std::string>& env)
      // Not in the run's folder, since a socket's path is limited to 108 bytes.
      : scratch(absolute(std::filesystem::temp_directory_path()), "weft-", false) {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
    socket = Descriptor(ends[0]);
    process.emplace(Command{{this_program(), "spec", "--serve", scratch.path()}, {}, env},
                    Descriptor(ends[1]));
  }

  TemporaryFolder scratch;
  Descriptor socket;
  std::optional<Process> process;
};

std::shared_ptr<Browsers> Browsers::shared() {
  static std::weak_ptr<Browsers> current;
  std::shared_ptr<Browsers> browsers = current.lock();
  if (!browsers) current = browsers = std::make_shared<Browsers>();
  return browsers;
}

Browsers::~Browsers() = default;

void Browsers::stop() { idle_.clear(); }

std::unique_ptr<Browsers::Host> Browsers::take(Job& job) {
  const std::vector<std::string>& env = job.cases().front()->settings->env;
  const std::scoped_lock lock(mutex_);
  auto idle = idle_.extract(env);
  return idle ? std::move(idle.mapped()) : std::make_unique<Host>(env);
}

Finished Browsers::run(Job& job, const Path& site, const Path& spec, const Path& screenshots,
                       const std::string& name) {
  // Unless it answers in full, it ends here, and its browser with it.
  std::unique_ptr<Host> host = take(job);
  const std::string request =
      site.native() + '\0' + spec.native() + '\0' + screenshots.native() + '\0' + name + '\0';
  send(host->socket.get(), request.data(), request.size(), MSG_NOSIGNAL);

  Finished finished{.ending = Finished::Ending::timed_out};
  Excerpt printed;
  bool in_result = false;
  while (job.wait_for_input(host->socket)) {
    char buffer[1 << 16];
    const ssize_t size = read(host->socket.get(), buffer, sizeof buffer);
    if (size <= 0) throw std::runtime_error("the process that drives the browser has ended");
    std::string_view piece(buffer, size);
    if (!in_result) {
      const std::size_t end = piece.find('\0');
      printed.append(piece.substr(0, end));
      in_result = end != std::string_view::npos;
      piece = in_result ? piece.substr(end + 1) : "";
    }
    finished.out += piece;
    if (!finished.out.ends_with('\n')) continue;

    finished.ending = Finished::Ending::exited;
    const std::scoped_lock lock(mutex_);
    idle_.emplace(job.cases().front()->settings->env, std::move(host));
    break;
  }
  finished.err = printed.text();
  finished.complete = printed.complete();
  return finished;
}

}  // namespace weft::runner
