#include "forking_app.hpp"

#include <utility>

#include <weft/base/fork_request.hpp>

namespace weft::runner {
namespace {

std::pair<Descriptor, Descriptor> connected_sockets() {
  int ends[2];
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "socketpair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The next packet, or nothing if the other side has gone or the case's time is up.
std::string receive(Job& job, const Descriptor& socket) {
  char packet[64];
  const ssize_t size = job.wait_for_input(socket) ? read(socket.get(), packet, sizeof packet) : 0;
  return {packet, static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<std::string> command_for(const std::string& program, const SpecRun& what) {
  std::vector<std::string> words = {program, "--weft-spec=" + what.spec,
                                    "--weft-host=" + what.host};
  if (what.fail_allocation > 0) {
    words.push_back("--weft-fail-allocation=" + std::to_string(what.fail_allocation));
  }
  return words;
}

}  // namespace

ForkingApp::ForkingApp(std::string program, Path folder)
    : program_(std::move(program)), folder_(std::move(folder)) {}

const ForkingApp::Server& ForkingApp::server_for(Job& job, const std::string& host) {
  const std::scoped_lock lock(mutex_);
  const auto [found, is_new] = servers_.try_emplace({host, job.cases().front()->settings->env});
  if (is_new) {
    auto [ours, theirs] = connected_sockets();
    const Command command{{program_, "--weft-serve", "--weft-host=" + host}, folder_, job.env()};
    auto process = std::make_unique<Process>(command, std::move(theirs));
    if (receive(job, ours) == ForkRequest::greeting) {
      found->second = {std::move(ours), std::move(process)};
    }
  }
  return found->second;
}

std::unique_ptr<Process> ForkingApp::start(Job& job, const SpecRun& what) {
  const Server& server = server_for(job, what.host);
  Pipe out, err;
  auto [status, their_status] = connected_sockets();
  const bool asked = server.socket && ForkRequest{{what.spec, what.fail_allocation},
                                                  job.folder(),
                                                  std::move(out.writer),
                                                  std::move(err.writer),
                                                  std::move(their_status)}
                                          .send_to(server.socket.get());
  if (!asked) {
    return std::make_unique<Process>(Command{command_for(program_, what), folder_, job.env()},
                                     true);
  }

  pid_t id = 0;
  const std::string answer = receive(job, status);
  if (answer.size() == sizeof id) std::memcpy(&id, answer.data(), sizeof id);
  // To `kill`, a lower number would mean a whole class of processes.
  if (id <= 1) throw std::runtime_error("the app did not fork for this spec");
  return std::make_unique<Process>(id, std::move(status), std::move(out.reader),
                                   std::move(err.reader));
}

Finished ForkingApp::run(Job& job, const SpecRun& what) {
  return job.wait(*start(job, what), {.separate = true});
}

std::string ForkingApp::shell_command(const Job& job, const SpecRun& what) const {
  std::vector<std::string> words = job.cases().front()->settings->env;
  if (!words.empty()) words.insert(words.begin(), "env");
  words.append_range(
      command_for(program_, {what.host, proximate(folder_ / what.spec), what.fail_allocation}));
  return shell_words(words);
}

}  // namespace weft::runner
