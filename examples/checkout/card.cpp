#include "card.hpp"

using namespace weft;

namespace {

bool all_digits(std::string_view text) { return text.find_first_not_of("0123456789") == text.npos; }

}  // namespace

std::string CardNumber::show(std::string_view digits) {
  std::string text;
  for (const char digit : digits) {
    if (text.size() % 5 == 4) text += ' ';
    text += digit;
  }
  return text;
}

ui::Reading<std::string> CardNumber::read(std::string_view text) {
  std::string digits(ui::trim(text));
  std::erase_if(digits, [](char c) { return c == ' ' || c == '-'; });
  if (!all_digits(digits)) return std::unexpected("Use only digits");
  return digits;
}

std::string Expiry::show(Month expiry) {
  return concat(expiry.month / 10, expiry.month % 10, '/', expiry.year / 10 % 10, expiry.year % 10);
}

ui::Reading<Month> Expiry::read(std::string_view text) {
  // With no slash, as from a phone's keypad, the year is the last two digits.
  text = ui::trim(text);
  const std::size_t slash = text.find('/');
  const std::size_t split = slash != text.npos ? slash : (text.size() > 2 ? text.size() - 2 : 0);
  const int month = parse_number<int>(ui::trim(text.substr(0, split))).value_or(0);
  int year = parse_number<int>(ui::trim(text.substr(split + (slash != text.npos)))).value_or(0);
  if (year > 0 && year < 100) year += 2000;
  if (month < 1 || month > 12 || year / 100 != 20) return std::unexpected("Enter it as MM/YY");
  return Month{.month = month, .year = year};
}

bool is_card_number(std::string_view digits) {
  int sum = 0;
  bool doubled = digits.size() % 2 == 0;
  for (const char digit : digits) {
    const int value = (digit - '0') * (doubled ? 2 : 1);
    sum += value / 10 + value % 10;
    doubled = !doubled;
  }
  return digits.size() >= 12 && digits.size() <= 19 && sum % 10 == 0;
}

bool is_security_code(std::string_view text) {
  return (text.size() == 3 || text.size() == 4) && all_digits(text);
}
