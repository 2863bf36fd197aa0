#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>

#include <weft/base/descriptor.hpp>

namespace weft::system {

using Job = std::move_only_function<void()>;

/// A descriptor that is readable from `ring` until `silence`.
class Bell {
 public:
  Bell();

  int descriptor() const { return counter_.get(); }
  void ring() const noexcept;
  void silence() const noexcept;

 private:
  Descriptor counter_;
};

/// Reads and discards all that a non-blocking descriptor holds.
void drain(int descriptor);

/// Gathers all that the app's thread waits for behind one descriptor.
class Loop {
 public:
  Loop();

  int descriptor() const { return epoll_.get(); }

  /// `on_readable` must not run the app's code. It posts whatever does.
  void watch(int descriptor, std::function<void()> on_readable);
  void unwatch(int descriptor);

  /// From any thread: queues a job for the app's thread.
  void post(Job job);

  /// Runs those whose descriptors are readable.
  void run_watchers();

  /// What these jobs post waits for the next call, so that the host gets its turn.
  void run_jobs();

 private:
  Job next_job();

  Descriptor epoll_;
  std::map<int, std::function<void()>> watchers_;
  std::mutex mutex_;
  std::deque<Job> jobs_;
  Bell has_jobs_;
};

}  // namespace weft::system
