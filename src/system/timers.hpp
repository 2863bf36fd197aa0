#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <utility>

#include <weft/system/native_port.hpp>

#include "requests.hpp"

namespace weft::system {

class Timers {
 public:
  Timers(Loop& loop, NativePort::Clock clock);

  /// Ends the request, with no fields, after `wait`.
  void after(const Request& request, std::chrono::milliseconds wait);

  /// It keeps to its beat, and skips those that a busy app has missed.
  void every(const Request& request, std::chrono::milliseconds period);

  /// Replies to the timers that are due, earliest first. The loop wakes for it, but does not call
  /// it, since a test's clock moves without waking anything.
  void fire();

 private:
  /// When it is due, and then the order of starting.
  using Key = std::pair<std::chrono::steady_clock::time_point, std::uint64_t>;

  struct Entry {
    Request request;
    std::chrono::milliseconds period;  ///< zero if it does not repeat
  };

  void add(Key key, Entry entry);
  void set_alarm() noexcept;

  NativePort::Clock clock_;
  Descriptor alarm_;
  std::map<Key, Entry> entries_;
  std::uint64_t started_ = 0;
};

}  // namespace weft::system
