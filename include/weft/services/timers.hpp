#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <weft/reactive/effect.hpp>
#include <weft/reactive/memo.hpp>
#include <weft/services/async.hpp>
#include <weft/services/duration.hpp>
#include <weft/services/request.hpp>

/// Time, from a clock that specs control.
namespace weft {

/// What `after` and `every` return. A timer ends with the scope that it was made in, so this is
/// needed only to end it sooner.
class Timer {
 public:
  Timer() = default;
  explicit Timer(detail::Handle request) : request_(request) {}

  /// Ends it, if it has not ended.
  void cancel() const { detail::close(request_); }

 private:
  detail::Handle request_{};
};

namespace detail {

/// In whole milliseconds, from `least` up to a century.
Digits timer_field(Duration wait, std::uint64_t least = 0);

template <class F>
Timer start_timer(port::Operation operation, const Digits& wait, F action) {
  static_assert(std::invocable<F&>, "weft: a timer takes a function with no parameters");
  const std::string_view fields[] = {wait};
  return Timer(listen({.operation = operation, .fields = fields},
                      [action = std::move(action)](port::Reply& /*reply*/) mutable {
                        if constexpr (std::invocable<F&>) action();
                      }));
}

}  // namespace detail

/// Calls `action` once, when `wait` has passed.
///
///     after(2000, [=] { open.set(false); });
template <class F>
Timer after(Duration wait, F action) {
  return detail::start_timer(port::timer_after, detail::timer_field(wait), std::move(action));
}

/// Calls `action` at the end of each period.
///
///     every(1000, [=] { count.set(count() + 1); });
template <class F>
Timer every(Duration period, F action) {
  return detail::start_timer(port::timer_every, detail::timer_field(period, 1), std::move(action));
}

/// For `co_await`: goes on when `wait` has passed.
Async<> delay(Duration wait);

/// Milliseconds since the start of 1970, in UTC. It is not reactive.
std::int64_t now();

/// Follows a signal or lambda, once it has stayed the same for `quiet`.
///
///     auto settled = debounced(query, 250);
template <std::invocable Source>
auto debounced(Source source, Duration quiet, Site made = Site::current()) {
  using T = detail::Stored<std::invoke_result_t<Source&>>;
  const auto current = memo(std::move(source), made);
  const Signal<T> settled = signal<T>(current.peek(), made);
  effect([=] {
    T latest = current();
    if (detail::unchanged(latest, settled.peek())) return;
    after(quiet,
          [settled, latest = std::move(latest)]() mutable { settled.set(std::move(latest)); });
  });
  return Readable<T>(settled);
}

}  // namespace weft
