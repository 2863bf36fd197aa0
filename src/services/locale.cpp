// Asks the host for the user's locale. locale_numbers.cpp and locale_dates.cpp put it to use.

#include <weft/services/locale.hpp>

#include <algorithm>

#include <weft/base/parse_number.hpp>
#include <weft/base/utf8.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/locale_operations.hpp>
#include <weft/services/request.hpp>
#include <weft/services/timers.hpp>

namespace weft {
namespace {

Locale hosts_locale() {
  constexpr std::size_t field_count = 8 + (2 * 12) + (2 * 7);
  Locale found;
  Result<port::Answer> answer = detail::call(port::locale_get);
  if (!answer || answer->size() != field_count || !std::ranges::all_of(*answer, is_utf8)) {
    return found;
  }
  auto field = answer->begin();
  for (std::string* text : {&found.tag, &found.decimal, &found.group}) text->swap(*field++);
  for (int* number : {&found.lowest_group, &found.higher_groups, &found.first_weekday}) {
    *number = static_cast<int>(detail::whole_number(*field++));
  }
  for (std::string* text : {&found.date_pattern, &found.month_pattern}) text->swap(*field++);
  for (std::string& name : found.months) name.swap(*field++);
  for (std::string& name : found.short_months) name.swap(*field++);
  for (std::string& name : found.weekdays) name.swap(*field++);
  for (std::string& name : found.short_weekdays) name.swap(*field++);
  return found;
}

}  // namespace

const Locale& locale() {
  if (const Locale* provided = find_context<Locale>()) return *provided;
  static constinit thread_local detail::Handle slot{};
  return Readable<Locale>(detail::shared(slot, [] { return signal(hosts_locale()).handle(); }))
      .peek();
}

Date today() {
  constexpr std::int64_t seconds_a_day = 24 * 3600;
  const std::int64_t time = now();
  const Result<port::Answer> offset = detail::call(port::locale_utc_offset, {Digits(time)});
  const int ahead = offset ? parse_number<int>(offset->at(0)).value_or(0) : 0;
  return Date().plus_days(static_cast<int>(((time / 1000) + ahead) / seconds_a_day));
}

}  // namespace weft
