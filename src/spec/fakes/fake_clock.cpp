#include "fake_clock.hpp"

namespace weft::spec {

void FakeClock::start(Timer timer, std::uint64_t wait) {
  places_[timer.id] = queue_.emplace(now_ + wait, timer);
}

void FakeClock::cancel(port::RequestId id) noexcept {
  if (const auto place = places_.extract(id)) queue_.erase(place.mapped());
  frames_.erase(id);
}

std::optional<FakeClock::Timer> FakeClock::run_until(std::uint64_t limit) {
  if (queue_.empty() || queue_.begin()->first > limit) {
    now_ = limit;
    return std::nullopt;
  }
  const auto [due, timer] = *queue_.begin();
  now_ = due;
  cancel(timer.id);
  if (timer.period != 0) start(timer, timer.period);
  return timer;
}

std::vector<FakeClock::Timer> FakeClock::intervals() const {
  std::vector<Timer> found;
  for (const auto& [due, timer] : queue_) {
    if (timer.period != 0) found.push_back(timer);
  }
  return found;
}

void FakeClock::await_frame(port::RequestId id, bool endless) {
  constexpr std::uint64_t period = 16;
  frames_[id] = endless ? std::nullopt : std::optional(now_ + period - (now_ % period));
}

std::optional<std::uint64_t> FakeClock::frame_due() const {
  std::optional<std::uint64_t> first;
  for (const auto& [id, due] : frames_) {
    if (due && (!first || due < first)) first = due;
  }
  return first;
}

std::vector<port::RequestId> FakeClock::take_frames() {
  std::vector<port::RequestId> waiting;
  waiting.reserve(frames_.size());
  for (const auto& [id, due] : frames_) waiting.push_back(id);
  frames_.clear();
  return waiting;
}

}  // namespace weft::spec
