#include "chromium.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstring>
#include <fstream>
#include <vector>

#include <weft/base/error.hpp>

namespace weft::drivers {
namespace {

constexpr int command_descriptor = 3;
constexpr int answer_descriptor = 4;

const std::vector<std::string> flags = {
    "--headless",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--password-store=basic",
    // It cannot start as root or in most containers, and only the site under test is ever loaded.
    "--no-sandbox",
    // No address resolves, not even a numeric one, which stops what interception cannot see.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-extensions",
    "--disable-sync",
    // `computedRole` and `computedName`, which read the accessibility tree from within the page.
    "--enable-blink-features=ComputedAccessibilityInfo",
    // Input is taken before the first paint, and a frame comes as soon as it is asked for.
    "--allow-pre-commit-input",
    "--disable-frame-rate-limit",
    "--disable-ipc-flooding-protection",
    "--disable-hang-monitor",
    "--disable-smooth-scrolling",
    "--disable-gpu",
    // The desktop's scroll bars lie over the content, and take no width.
    "--hide-scrollbars",
    // Each spec's page takes over the process of the one before.
    "--disable-site-isolation-trials",
    ("--disable-features=BackForwardCache,PaintHolding,RenderDocument,"
     "ProactivelySwapBrowsingInstance,Translate,"
     // Each of these loads a page of the browser's own for every window.
     "WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
};

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  return pointers;
}

/// Whatever the profile's flag says, Chromium also writes under these.
std::vector<std::string> environment_within(const std::filesystem::path& scratch) {
  std::vector<std::string> entries = {"HOME=" + scratch.native(), "TMPDIR=" + scratch.native()};
  for (char** each = environ; *each; ++each) {
    const std::string_view entry = *each;
    const auto is = [&](std::string_view start) { return entry.starts_with(start); };
    if (!is("HOME=") && !is("TMPDIR=") && !is("XDG_") && !is("DBUS_")) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace

Chromium::Chromium(const std::filesystem::path& scratch) : log_(scratch / "log") {
  int ends[2];
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
  pipe_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);

  const std::filesystem::path profile = scratch / "profile";
  remove_all(profile);
  std::vector<std::string> arguments = {"chromium", "--user-data-dir=" + profile.native()};
  arguments.append_range(flags);
  std::vector<std::string> environment = environment_within(scratch);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), command_descriptor);
  posix_spawn_file_actions_adddup2(&files, command_descriptor, answer_descriptor);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log_.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  const int error = posix_spawnp(&id_, "chromium", &files, nullptr, c_strings(arguments).data(),
                                 c_strings(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail({"browser-failed: cannot run chromium: ", std::strerror(error)});
}

Chromium::~Chromium() {
  pipe_ = {};  // at which it ends its helpers, and then itself
  waitpid(id_, nullptr, 0);
}

void Chromium::send(std::string message) {
  message += '\0';
  if (::send(pipe_.get(), message.data(), message.size(), MSG_NOSIGNAL) < 0) report_end();
}

std::string Chromium::receive() {
  std::size_t end = received_.find('\0');
  while (end == std::string::npos) {
    char piece[1 << 16];
    const ssize_t size = read(pipe_.get(), piece, sizeof piece);
    if (size <= 0) report_end();
    received_.append(piece, size);
    end = received_.find('\0', received_.size() - size);
  }
  std::string message = received_.substr(0, end);
  received_.erase(0, end + 1);
  return message;
}

void Chromium::report_end() const {
  std::string last;
  std::ifstream log(log_);
  for (std::string line; std::getline(log, line);) {
    if (!line.empty()) last = line;
  }
  fail({"browser-failed: Chromium has ended", last.empty() ? "" : ". Its last words: ", last});
}

}  // namespace weft::drivers
