#include <weft/services/date.hpp>

#include <algorithm>
#include <cstdint>

namespace weft {
namespace {

constexpr int last_year = 9999;

constexpr int days_before_year(int year) {
  const int past = year - 1;
  return (365 * past) + (past / 4) - (past / 100) + (past / 400);
}

int days_in_month(int year, int month) {
  if (month == 2) return days_before_year(year + 1) - days_before_year(year) == 366 ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

Date nearest_date(Date date) {
  const int year = std::clamp(date.year, 1, last_year);
  const int month = std::clamp(date.month, 1, 12);
  return {year, month, std::clamp(date.day, 1, days_in_month(year, month))};
}

/// Since 1 January of the year 1, which was a Monday.
int days_before(Date date) {
  const auto [year, month, day] = nearest_date(date);
  int days = days_before_year(year) + day - 1;
  for (int earlier = 1; earlier < month; ++earlier) days += days_in_month(year, earlier);
  return days;
}

int sum_below(int limit, int start, int count) {
  return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{start} + count, 0, limit - 1));
}

}  // namespace

bool Date::valid() const { return *this == nearest_date(*this); }

int Date::serial() const { return days_before(*this) - days_before_year(1970); }

int Date::weekday() const { return (days_before(*this) + 1) % 7; }

Date Date::plus_days(int count) const {
  const int days = sum_below(days_before_year(last_year + 1), days_before(*this), count);
  Date date{.year = (days / 366) + 1};
  while (days_before_year(date.year + 1) <= days) ++date.year;
  date.day += days - days_before_year(date.year);
  while (date.day > days_in_month(date.year, date.month)) {
    date.day -= days_in_month(date.year, date.month++);
  }
  return date;
}

Date Date::plus_months(int count) const {
  const Date from = nearest_date(*this);
  const int months = sum_below(12 * last_year, (12 * (from.year - 1)) + from.month - 1, count);
  return nearest_date({(months / 12) + 1, (months % 12) + 1, from.day});
}

}  // namespace weft
