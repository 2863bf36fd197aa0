#include "app.hpp"

#include <linux/capability.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include <weft/base/descriptor.hpp>

namespace weft::system {
namespace {

namespace fs = std::filesystem;

std::chrono::steady_clock::time_point test_time;

void assign(const char* name, const std::optional<std::string>& value) {
  value ? setenv(name, value->c_str(), 1) : unsetenv(name);
}

}  // namespace

App::App(std::string name) : native({.app = std::move(name), .clock = [] { return test_time; }}) {}

void App::advance(std::chrono::milliseconds time) {
  test_time += time;
  native.dispatch();
}

bool App::is_woken() const {
  pollfd ready{.fd = native.descriptor(), .events = POLLIN};
  return poll(&ready, 1, 0) > 0;
}

Variable::Variable(const char* name, const std::optional<std::string>& value) : name_(name) {
  if (const char* before = std::getenv(name)) before_ = before;
  assign(name, value);
}

Variable::~Variable() { assign(name_, before_); }

pid_t start_child(FunctionRef<void()> body) {
  std::fflush(nullptr);
  const pid_t child = checked(fork(), "fork");
  if (child > 0) return child;
  EXPECT_NO_THROW(body());
  std::fflush(nullptr);
  std::_Exit(testing::Test::HasFailure() ? 1 : 0);
}

std::string ending_of(pid_t child) {
  int status = 0;
  checked(waitpid(child, &status, 0), "waitpid");
  return WIFEXITED(status) ? concat("exit ", WEXITSTATUS(status))
                           : concat("signal ", WTERMSIG(status));
}

void become_ordinary_user() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {};
  checked(static_cast<int>(syscall(SYS_capset, &header, none)), "capset");
}

void limit_file_size(std::size_t size) {
  const rlimit files{size, size}, cores{0, 0};
  checked(setrlimit(RLIMIT_FSIZE, &files), "setrlimit");
  checked(setrlimit(RLIMIT_CORE, &cores), "setrlimit");
}

std::string contents_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

unsigned mode_of(const std::string& path) {
  return static_cast<unsigned>(fs::status(path).permissions());
}

std::string binary(std::size_t size) {
  std::string bytes;
  for (int value = 0; value <= 256; ++value) bytes += static_cast<char>(value);
  while (bytes.size() < size) bytes += bytes;
  bytes.resize(size);
  return bytes;
}

}  // namespace weft::system
