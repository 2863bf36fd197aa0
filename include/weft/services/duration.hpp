#pragma once

namespace weft {

/// A length of time: a number of milliseconds, or a `std::chrono` duration such as `2s`.
struct Duration {
  double milliseconds;  ///< it need not be whole

  constexpr Duration(double count) : milliseconds(count) {}

  // Taken by its shape, since including <chrono> would double the time to compile a small app.
  template <class Chrono>
    requires requires { typename Chrono::period; }
  constexpr Duration(Chrono duration)
      : milliseconds(static_cast<double>(duration.count()) * 1000 * Chrono::period::num /
                     Chrono::period::den) {}
};

}  // namespace weft
