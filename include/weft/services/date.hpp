#pragma once

#include <compare>

namespace weft {

/// A day of the Gregorian calendar, with no time or zone.
///
///     const Date due = Date{2025, 1, 31}.plus_months(1);  // 28 February
struct Date {
  int year = 1970;  ///< from 1 to 9999
  int month = 1;    ///< from 1 to 12
  int day = 1;      ///< from 1

  /// Whether there is such a day. The functions below take any other as the nearest that there is.
  bool valid() const;

  /// The days since 1 January 1970, which are negative before it.
  int serial() const;
  /// From 0 for Sunday to 6 for Saturday.
  int weekday() const;

  /// A later day, or an earlier one for a negative count. It stops at the calendar's ends.
  Date plus_days(int count) const;
  /// The same day of another month, or that month's last.
  Date plus_months(int count) const;

  /// Earlier days are less.
  friend constexpr auto operator<=>(const Date&, const Date&) = default;
};

}  // namespace weft
