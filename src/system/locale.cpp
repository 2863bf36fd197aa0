#include "locale.hpp"

#include <langinfo.h>

#include <algorithm>
#include <climits>
#include <clocale>
#include <cstdint>
#include <ctime>
#include <memory>

#include <weft/services/locale_operations.hpp>
#include <weft/services/request.hpp>

namespace weft::system {
namespace {

/// A `strftime` format, in the few fields that a `Locale` has.
std::string numeric_date_pattern(std::string_view format) {
  std::string pattern;
  bool in_field = false;
  for (const char letter : format) {
    if (!in_field) {
      in_field = letter == '%';
      if (!in_field) pattern += letter;
    } else if (!std::string_view("-_0EO").contains(letter)) {
      in_field = false;
      switch (letter) {
        case 'y':
        case 'Y': pattern += "%Y"; break;
        case 'm': pattern += "%m"; break;
        case 'd':
        case 'e': pattern += "%d"; break;
        case 'D': return "%m/%d/%Y";
        default: return "%Y-%m-%d";
      }
    }
  }
  return pattern;
}

/// The C library has no such format. The year leads where a word follows it, as in "2025年1月".
std::string month_pattern_beside(std::string_view date) {
  const bool year_leads = date.starts_with("%Y") && date.size() > 2 && (date[2] & 0x80) != 0;
  return year_leads ? concat(date.substr(0, date.find('%', 2)), "%B") : "%B %Y";
}

port::Answer users_locale() {
  const std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> user(
      newlocale(LC_NUMERIC_MASK | LC_TIME_MASK, "", nullptr), freelocale);
  if (!user) return {};
  const auto fact = [&](nl_item item) { return nl_langinfo_l(item, user.get()); };

  const auto tag_for = [&](int category) {
    const std::string_view name = fact(_NL_LOCALE_NAME(category));
    return name.substr(0, name.find_first_of(".@"));
  };
  std::string tag(tag_for(tag_for(LC_TIME) == "C" ? LC_NUMERIC : LC_TIME));
  if (tag == "C") return {};
  std::ranges::replace(tag, '_', '-');

  const char* sizes = fact(GROUPING);
  const auto group_size = [](char size) { return size > 0 && size != CHAR_MAX ? int{size} : 0; };
  // This item is a number where the others are pointers: 19971130 was a Sunday.
  const bool from_sunday =
      static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(fact(_NL_TIME_WEEK_1STDAY))) ==
      19971130;
  const std::string date = numeric_date_pattern(fact(D_FMT));

  port::Answer answer;
  const auto add = [&](std::string_view field) { answer.emplace_back(field); };
  add(tag);
  add(fact(RADIXCHAR));
  add(fact(THOUSEP));
  add(Digits(group_size(sizes[0])));
  add(Digits(group_size(sizes[sizes[0] != 0 && sizes[1] != 0 ? 1 : 0])));
  add(Digits((*fact(_NL_TIME_FIRST_WEEKDAY) + (from_sunday ? 6 : 0)) % 7));
  add(date);
  add(month_pattern_beside(date));
  static constexpr std::pair<nl_item, int> lists[] = {
      {ALTMON_1, 12}, {_NL_ABALTMON_1, 12}, {DAY_1, 7}, {ABDAY_1, 7}};
  for (const auto& [first, count] : lists) {
    for (int index = 0; index < count; ++index) {
      const char* name = fact(first + index);
      // Some are padded to one width.
      add(*name == ' ' ? name + 1 : name);
    }
  }
  return answer;
}

}  // namespace

port::Answer call_locale(std::string_view operation, port::Fields fields) {
  if (operation == port::locale_get) return users_locale();
  const auto time = static_cast<std::time_t>(detail::whole_number(fields[0]) / 1000);
  std::tm local{};
  tzset();
  localtime_r(&time, &local);
  return {concat(local.tm_gmtoff)};
}

}  // namespace weft::system
