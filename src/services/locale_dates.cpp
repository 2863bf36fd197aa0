#include <algorithm>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/services/locale.hpp>

namespace weft {
namespace {

std::string zero_padded(int number, std::size_t width) {
  std::string digits = concat(number);
  return digits.insert(0, width - std::min(width, digits.size()), '0');
}

using DateNumbers = std::array<std::string_view, 3>;

/// Exactly three runs of digits. Between them may be anything but English letters.
std::optional<DateNumbers> date_numbers(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  if (std::ranges::any_of(text, is_letter)) return std::nullopt;
  DateNumbers numbers;
  for (std::string_view& number : numbers) {
    text.remove_prefix(std::min(text.find_first_of(digits), text.size()));
    number = text.substr(0, text.find_first_not_of(digits));
    if (number.empty()) return std::nullopt;
    text.remove_prefix(number.size());
  }
  if (text.find_first_of(digits) != text.npos) return std::nullopt;
  return numbers;
}

}  // namespace

std::string Locale::date(Date value) const { return date(value, date_pattern); }

std::string Locale::date(Date value, std::string_view pattern) const {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '%' || at + 1 == pattern.size()) {
      text += pattern[at];
      continue;
    }
    switch (pattern[++at]) {
      case 'Y': text += zero_padded(value.year, 4); break;
      case 'm': text += zero_padded(value.month, 2); break;
      case 'd': text += zero_padded(value.day, 2); break;
      case 'B': text += months[std::clamp(value.month, 1, 12) - 1]; break;
      default: text += pattern.substr(at - 1, 2);
    }
  }
  return text;
}

std::optional<Date> Locale::read_date(std::string_view text) const {
  const std::optional<DateNumbers> numbers = date_numbers(text);
  if (!numbers) return std::nullopt;
  // Kyrgyz writes the year, the day and then the month.
  const bool iso = numbers->front().size() == 4 && !date_pattern.starts_with("%Y");
  const std::string_view pattern = iso ? "%Y%m%d" : date_pattern.c_str();
  const std::size_t places[] = {pattern.find("%Y"), pattern.find("%m"), pattern.find("%d")};
  const auto part = [&](std::size_t place) {
    return (*numbers)[std::ranges::count_if(places, [=](std::size_t at) { return at < place; })];
  };
  const std::string_view year = part(places[0]), month = part(places[1]), day = part(places[2]);
  if (year.size() != 4 || month.size() > 2 || day.size() > 2) return std::nullopt;
  return Date{*parse_number<int>(year), *parse_number<int>(month), *parse_number<int>(day)};
}

}  // namespace weft
