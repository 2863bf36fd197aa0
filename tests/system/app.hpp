#pragma once

#include <chrono>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include <weft/base/restore.hpp>
#include <weft/services.hpp>
#include <weft/system/native_port.hpp>

#include "spec/scratch.hpp"

namespace weft {

inline void PrintTo(const Failure& failure, std::ostream* out) { *out << failure.message(); }

}  // namespace weft

namespace weft::system {

using Kind = Failure::Kind;

/// An app with no view, on the real port. Its timers go by a clock that only `advance` moves.
class App {
 public:
  explicit App(std::string name = "notes");

  /// Runs work as a task, to its end.
  template <class T>
  Result<T> wait(Async<T> work) {
    return finish(start(std::move(work)));
  }

  template <class T>
  Task<T> start(Async<T> work) {
    const Task<T> made = task<T>("test");
    made.start(std::move(work));
    return made;
  }

  template <class T>
  Result<T> finish(Task<T> started) {
    native.run_until([&] { return !started.loading(); });
    if (!started.done())
      return std::unexpected(started.failure().value_or(Failure{Kind::canceled}));
    if constexpr (std::is_void_v<T>) {
      return {};
    } else {
      return *started.value();
    }
  }

  void advance(std::chrono::milliseconds time);

  /// Whether a main loop would be woken now.
  bool is_woken() const;

  NativePort native;

 private:
  port::Connection connection_{native};
  Scope scope_;
  /// What a test makes belongs to the app.
  detail::Restore<detail::Node*> owner_{detail::frame.owner,
                                        scope_.run([] { return detail::frame.owner; })};
};

/// "done", or the failure's message.
template <class T>
std::string outcome(const Result<T>& result) {
  return result ? "done" : result.error().message();
}

/// Sets an environment variable, or with no value unsets it, for as long as it lives.
class Variable {
 public:
  Variable(const char* name, const std::optional<std::string>& value);
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable();

 private:
  const char* name_;
  std::optional<std::string> before_;
};

/// Starts a process that runs `body`, and exits with 1 if an expectation in it failed.
pid_t start_child(FunctionRef<void()> body);

/// "exit 0" or "signal 9".
std::string ending_of(pid_t child);

inline std::string in_child(FunctionRef<void()> body) { return ending_of(start_child(body)); }

/// In a child: gives up the capabilities by which no permission stops root.
void become_ordinary_user();

/// In a child: a write past this size raises SIGXFSZ, and if that is ignored it fails.
void limit_file_size(std::size_t size);

std::string contents_of(const std::string& path);
std::vector<std::string> names_in(const std::string& folder);
unsigned mode_of(const std::string& path);

/// Every byte value, in a pattern that does not repeat at a power of two.
std::string binary(std::size_t size);

}  // namespace weft::system
