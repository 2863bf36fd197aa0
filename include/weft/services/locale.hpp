#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <weft/services/date.hpp>

namespace weft {

/// How a language and region write numbers and dates. One that is left as it starts is en-US.
/// Digits are always 0 to 9, and the calendar is always Gregorian.
struct Locale {
  std::string tag = "en-US";  ///< as in BCP 47

  std::string decimal = ".";  ///< before a fraction
  std::string group = ",";    ///< between groups of digits
  int lowest_group = 3;       ///< the digits in the group of the units, or 0 for no groups
  int higher_groups = 3;      ///< the digits in each of the others

  int first_weekday = 0;  ///< from 0 for Sunday to 6 for Saturday
  /// A date in numbers, and a month of a year. They may have `%Y`, `%m`, `%d`, and `%B` for the
  /// month's name.
  std::string date_pattern = "%m/%d/%Y", month_pattern = "%B %Y";

  /// From January, as they are written by themselves.
  std::array<std::string, 12> months = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
  /// The same, abbreviated.
  std::array<std::string, 12> short_months = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                              "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  /// From Sunday.
  std::array<std::string, 7> weekdays = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                         "Thursday", "Friday", "Saturday"};
  /// The same, abbreviated.
  std::array<std::string, 7> short_weekdays = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};

  /// With as many decimals as it needs, as in "1,234.5".
  std::string number(double value) const;
  /// With this many.
  std::string number(double value, int decimals) const;
  /// Reads what `number` writes, with or without its groups. A separator that is out of place gives
  /// nothing, so "1,5" is never taken for 15.
  std::optional<double> read_number(std::string_view text) const;

  /// By `date_pattern`, as in "01/31/2025".
  std::string date(Date value) const;
  /// By a pattern of your own, or by `month_pattern`.
  std::string date(Date value, std::string_view pattern) const;
  /// Reads three numbers in the order of `date_pattern`, or "2025-01-31". The year has four digits.
  /// Whether there is such a day is for `Date::valid` to say.
  std::optional<Date> read_date(std::string_view text) const;
};

/// The nearest `Locale` that was given to `provide`, or else the user's. It is not reactive.
///
///     ui::text([=] { return locale().number(total(), 2); })
const Locale& locale();

/// The date now, in the user's time zone. It is not reactive.
Date today();

}  // namespace weft
