#pragma once

#include <array>
#include <atomic>
#include <bitset>
#include <chrono>
#include <csignal>
#include <cstddef>

#include <weft/base/descriptor.hpp>

namespace weft::runner {

using Clock = std::chrono::steady_clock;

/// A week. It keeps any deadline far from overflow.
inline constexpr double longest_wait_seconds = 7 * 24 * 3600;

constexpr Clock::duration from_seconds(double seconds) {
  return std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds));
}

/// Thrown out of a wait when the run must stop.
struct Stopped {};

/// Answers for every process that a command starts. While it lives, a signal to end is only a
/// request to stop, and orphans become this process's children. When it ends, so do they all.
///
/// Make one before any thread.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  void set_budget(Clock::duration budget) { deadline_ = Clock::now() + budget; }
  bool out_of_budget() const { return Clock::now() >= deadline_; }

  void stop();
  bool stopping() const;

  /// The signal that asked this process to end, or zero.
  int interruption() const;

  /// Waits until one of up to three sources is readable, or the deadline, and says which are.
  /// Throws `Stopped` if the run is stopping, unless the first is readable.
  std::bitset<3> wait(const std::array<int, 3>& sources, Clock::time_point deadline) const;

  /// Ends every descendant, and returns how many were alive. Nothing may be waiting for one.
  std::size_t end_descendants() const;

 private:
  sigset_t watched_{};
  sigset_t usual_mask_{};
  Descriptor signals_;
  Descriptor stop_;
  std::atomic<bool> stopped_ = false;
  Clock::time_point deadline_ = Clock::time_point::max();
};

}  // namespace weft::runner
