#include <weft/runner/supervisor.hpp>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace weft::runner {
namespace {

constexpr int requests_to_end[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2};

bool is_signal_ignored(int number) {
  struct sigaction action{};
  sigaction(number, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

int milliseconds_until(Clock::time_point time) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now());
  return static_cast<int>(std::clamp<long>(left.count(), 0, 60'000));
}

std::vector<pid_t> children() {
  std::vector<pid_t> found;
  const std::string self = std::to_string(getpid());
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const std::string id = entry.path().filename();
    if (id.find_first_not_of("0123456789") != std::string::npos) continue;
    std::ifstream file(entry.path() / "stat");
    std::string stat;
    std::getline(file, stat, '\0');
    // It reads "id (name) state parent ...", and the name may hold anything.
    const std::size_t name_end = stat.rfind(") ");
    if (name_end != std::string::npos && stat.substr(name_end + 4).starts_with(self + ' ')) {
      found.push_back(std::stoi(id));
    }
  }
  return found;
}

}  // namespace

Supervisor::Supervisor() : stop_(checked(eventfd(0, EFD_CLOEXEC), "eventfd")) {
  sigemptyset(&watched_);
  for (const int number : requests_to_end) {
    if (number != SIGHUP || !is_signal_ignored(number))
      sigaddset(&watched_, number);  // as under nohup
  }
  signals_ = Descriptor(checked(signalfd(-1, &watched_, SFD_CLOEXEC), "signalfd"));
  sigprocmask(SIG_BLOCK, &watched_, &usual_mask_);
  // A reader that goes away, as `head` does, must not end this process before its children.
  std::signal(SIGPIPE, SIG_IGN);
  // If it were ignored, as a parent can arrange, exit statuses would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
}

Supervisor::~Supervisor() {
  end_descendants();
  prctl(PR_SET_CHILD_SUBREAPER, 0);
  // What is pending has been acted on.
  const timespec no_wait{};
  while (sigtimedwait(&watched_, nullptr, &no_wait) > 0) continue;
  sigprocmask(SIG_SETMASK, &usual_mask_, nullptr);
}

void Supervisor::stop() {
  stopped_ = true;
  eventfd_write(stop_.get(), 1);
}

bool Supervisor::stopping() const { return stopped_ || out_of_budget() || interruption() != 0; }

int Supervisor::interruption() const {
  // The signal is left pending, so that every thread sees it.
  sigset_t pending;
  sigpending(&pending);
  for (const int number : requests_to_end) {
    if (sigismember(&pending, number) == 1) return number;
  }
  return 0;
}

std::bitset<3> Supervisor::wait(const std::array<int, 3>& sources,
                                Clock::time_point deadline) const {
  pollfd watched[] = {{sources[0], POLLIN},
                      {sources[1], POLLIN},
                      {sources[2], POLLIN},
                      {signals_.get(), POLLIN},
                      {stop_.get(), POLLIN}};
  poll(watched, std::size(watched), milliseconds_until(std::min(deadline, deadline_)));
  std::bitset<3> readable;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    readable[index] = watched[index].revents != 0;
  }
  const bool told_to_stop = watched[3].revents != 0 || watched[4].revents != 0;
  if (!readable[0] && (told_to_stop || out_of_budget())) throw Stopped();
  return readable;
}

std::size_t Supervisor::end_descendants() const {
  std::size_t ended = 0;
  // Each child that ends hands its own children to this process.
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    std::size_t killed = 0;
    for (const pid_t child : children()) {
      if (kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) == child) ++killed;
    }
    if (killed == 0) break;  // those that are left belong to another user
    ended += killed;
  }
  return ended;
}

}  // namespace weft::runner
