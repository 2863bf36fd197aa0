#include "timers.hpp"

#include <sys/timerfd.h>

#include <algorithm>

namespace weft::system {

using namespace std::chrono_literals;

Timers::Timers(Loop& loop, NativePort::Clock clock)
    : clock_(clock),
      alarm_(checked(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), "timerfd_create")) {
  loop.watch(alarm_.get(), [this] { set_alarm(); });
}

void Timers::after(const Request& request, std::chrono::milliseconds wait) {
  add({clock_() + wait, ++started_}, {request, 0ms});
}

void Timers::every(const Request& request, std::chrono::milliseconds period) {
  add({clock_() + period, ++started_}, {request, period});
}

void Timers::add(Key key, Entry entry) {
  entry.request->on_close = [this, key] {
    const bool was_next = entries_.lower_bound(key) == entries_.begin();
    entries_.erase(key);
    if (was_next) set_alarm();
  };
  entries_.emplace(key, std::move(entry));
  if (entries_.begin()->first == key) set_alarm();
}

void Timers::fire() {
  const auto now = clock_();
  bool fired = false;
  for (; !entries_.empty() && entries_.begin()->first.first <= now; fired = true) {
    const auto node = entries_.extract(entries_.begin());
    const auto [due, order] = node.key();
    const auto& [request, period] = node.mapped();
    if (period == 0ms) {
      request->send({});
    } else {
      request->send({port::Reply::Kind::more});
      add({due + ((now - due) / period + 1) * period, order}, node.mapped());
    }
  }
  if (fired) set_alarm();
}

/// Setting it also makes it unreadable.
void Timers::set_alarm() noexcept {
  itimerspec setting{};
  if (!entries_.empty()) {
    // A wait of zero would turn it off.
    const std::chrono::nanoseconds wait = std::max(entries_.begin()->first.first - clock_(), 1ns);
    setting.it_value = {.tv_sec = wait / 1s, .tv_nsec = (wait % 1s).count()};
  }
  timerfd_settime(alarm_.get(), 0, &setting, nullptr);
}

}  // namespace weft::system
