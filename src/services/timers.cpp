#include <weft/services/timers.hpp>

#include <algorithm>

#include <weft/services/ask.hpp>

namespace weft {

Digits detail::timer_field(Duration wait, std::uint64_t least) {
  constexpr double century = 100 * 365.25 * 24 * 3600 * 1000;
  // Written so that NaN counts as nothing.
  const double bounded = wait.milliseconds > 0 ? std::min(wait.milliseconds, century) : 0;
  return Digits(std::max(least, static_cast<std::uint64_t>(__builtin_ceil(bounded))));
}

Async<> delay(Duration wait) {
  co_await detail::ask(detail::question(port::timer_after, detail::timer_field(wait)));
}

std::int64_t now() {
  const Result<port::Answer> time = detail::call(port::timer_now);
  return time ? static_cast<std::int64_t>(detail::whole_number(time->at(0))) : 0;
}

}  // namespace weft
