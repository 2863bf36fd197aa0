#include "fake_clock.hpp"

namespace weft::spec {

void FakeClock::start(Timer timer, std::uint64_t wait) {
  places_[timer.id] = queue_.emplace(now_ + wait, timer);
}

void FakeClock::cancel(port::RequestId id) noexcept {
  if (const auto place = places_.extract(id)) queue_.erase(place.mapped());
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

}  // namespace weft::spec
