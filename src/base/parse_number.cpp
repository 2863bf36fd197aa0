#include <weft/base/parse_number.hpp>

namespace weft {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool take(std::string_view& text, char one, char other) {
  const bool found = text.starts_with(one) || text.starts_with(other);
  if (found) text.remove_prefix(1);
  return found;
}

std::size_t take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  text.remove_prefix(count);
  return count;
}

}  // namespace

std::optional<std::uint64_t> detail::parse_integer(std::string_view text, IntegerRange range) {
  const bool negative = text.starts_with('-');
  take(text, '+', '-');
  if (text.empty()) return std::nullopt;

  const std::uint64_t limit = negative ? 0 - static_cast<std::uint64_t>(range.min) : range.max;
  std::uint64_t magnitude = 0;
  for (const char c : text) {
    const auto digit = static_cast<std::uint64_t>(c - '0');
    if (!is_digit(c) || digit > limit || magnitude > (limit - digit) / 10) return std::nullopt;
    magnitude = magnitude * 10 + digit;
  }
  return negative ? 0 - magnitude : magnitude;
}

std::optional<double> detail::parse_decimal(std::string_view text) {
  std::string_view rest = text;
  take(rest, '+', '-');
  std::size_t digits = take_digits(rest);
  if (take(rest, '.', '.')) digits += take_digits(rest);
  if (digits == 0) return std::nullopt;
  if (take(rest, 'e', 'E')) {
    take(rest, '+', '-');
    if (take_digits(rest) == 0) return std::nullopt;
  }
  if (!rest.empty()) return std::nullopt;
  return nearest_double(text);
}

}  // namespace weft
