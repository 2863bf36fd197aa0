#pragma once

#include <deque>
#include <functional>

namespace weft::desktop {

/// Runs jobs one at a time, in order. A platform can report while a job waits for the clipboard,
/// and no turn may start inside another. What a job throws becomes a warning: a window that holds
/// unsaved work must outlive a mistake, and nothing may unwind through a platform's C.
class Agenda {
 public:
  using Job = std::move_only_function<void()>;

  /// `settle` follows each job.
  explicit Agenda(Job settle) : settle_(std::move(settle)) {}

  /// Runs it now, or else after those that are ahead of it.
  void post(Job job) noexcept;

  /// No job starts after this.
  void close() { closed_ = true; }

  bool busy() const { return busy_; }
  bool closed() const { return closed_; }

 private:
  Job settle_;
  std::deque<Job> jobs_;
  bool busy_ = false;
  bool closed_ = false;
};

}  // namespace weft::desktop
