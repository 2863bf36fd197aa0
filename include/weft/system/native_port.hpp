#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include <weft/base/function.hpp>
#include <weft/services/port.hpp>

namespace weft::system {

/// The operating system's side of the port: timers, HTTP, storage, files, worker threads, the
/// network's state, and a history in memory. What needs a window or a page is `unavailable`, so a
/// host with a window answers those requests itself and passes the rest on.
///
/// It starts no thread and loads no library until a request needs one.
///
///     system::NativePort native({.app = "notes"});
///     port::Connection connection(native);
///     Scope scope;
///     auto saved = scope.run([] { return task("save", [] { return files::write(path, text); });
///     }); native.run_until([&] { return !saved.loading(); });
class NativePort final : public port::Port {
 public:
  using Clock = std::chrono::steady_clock::time_point (*)();

  struct Options {
    std::string app;                               ///< names the folder of its local storage
    Clock clock = std::chrono::steady_clock::now;  ///< what timers go by
  };

  explicit NativePort(Options options);
  NativePort(const NativePort&) = delete;
  NativePort& operator=(const NativePort&) = delete;

  /// Cancels all that is open and delivers nothing more. It waits for each write that was asked
  /// for, and for background work to see its stop token.
  ~NativePort();

  /// For a main loop to poll. It is readable when `dispatch` has something to do, and only then.
  int descriptor() const;

  /// Delivers the replies that are ready, without waiting. Call it on the app's thread, between
  /// turns. If a turn throws, the remaining replies wait for the next call.
  void dispatch();

  /// A main loop for a program that has no other.
  void run_until(FunctionRef<bool()> finished);

  /// Does what a page does when a link is clicked. An address within the app becomes its location,
  /// and an http, https or mailto URL goes to the system's handler. Any other is refused, with a
  /// warning.
  void follow_link(std::string_view url);

  void start(port::RequestId id, const port::Request& request) override;
  void cancel(port::RequestId id) noexcept override;
  port::Reply call(const port::Request& request) override;

 private:
  class Services;
  std::unique_ptr<Services> services_;
};

}  // namespace weft::system
