#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <weft/services/port.hpp>

namespace weft::spec {

/// Time, in milliseconds, that passes only when a step says so.
class FakeClock {
 public:
  struct Timer {
    port::RequestId id;
    std::uint64_t period = 0;  ///< zero if it fires once
  };

  /// Since 1970. Every spec starts as 2025 does, in UTC.
  std::uint64_t now() const { return now_; }

  void start(Timer timer, std::uint64_t wait);
  void cancel(port::RequestId id) noexcept;
  bool is_live(port::RequestId id) const { return places_.contains(id); }

  /// Moves to the first timer that is due by `limit` and gives it, or else moves to `limit`.
  std::optional<Timer> run_until(std::uint64_t limit);

  /// In the order in which they are due.
  std::vector<Timer> intervals() const;

  void await_frame(port::RequestId id, bool endless);
  /// When an animation that has an end is due its next frame, if there is one.
  std::optional<std::uint64_t> frame_due() const;
  /// The requests that wait for a frame, which this ends.
  std::vector<port::RequestId> take_frames();

 private:
  using Queue = std::multimap<std::uint64_t, Timer>;

  std::uint64_t now_ = 1'735'689'600'000;
  Queue queue_;  ///< by when each is due, and then by when it was started
  std::map<port::RequestId, Queue::iterator> places_;
  std::map<port::RequestId, std::optional<std::uint64_t>> frames_;  ///< with when each is due
};

}  // namespace weft::spec
