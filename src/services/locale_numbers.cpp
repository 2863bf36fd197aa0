#include <algorithm>
#include <initializer_list>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/services/locale.hpp>

namespace weft {
namespace {

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> marks) {
  for (const std::string_view mark : marks) {
    if (mark.empty() || !text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    return true;
  }
  return false;
}

/// Few keyboards have a narrow space or a curled apostrophe, so their likenesses count too.
bool take_group_mark(std::string_view& text, std::string_view group) {
  using Marks = std::initializer_list<std::string_view>;
  for (const Marks alike : {Marks{" ", "\u00A0", "\u202F"}, Marks{"'", "\u2019"}}) {
    if (std::ranges::find(alike, group) != alike.end()) return take_any(text, alike);
  }
  return take_any(text, {group});
}

/// Whether a group ends where this many digits are still to come.
bool ends_group(const Locale& locale, int following) {
  const int above = following - locale.lowest_group;
  if (locale.lowest_group <= 0 || above < 0) return false;
  return above == 0 || (locale.higher_groups > 0 && above % locale.higher_groups == 0);
}

std::string in_groups(const Locale& locale, std::string_view digits, std::string_view mark) {
  std::string text;
  auto following = static_cast<int>(digits.size());
  for (const char digit : digits) {
    text += digit;
    if (ends_group(locale, --following)) text += mark;
  }
  return text;
}

std::string localized(const Locale& locale, std::string_view plain) {
  // What rounds to zero has no sign.
  const bool negative = take_any(plain, {"-"}) && plain.find_first_not_of("0.") != plain.npos;
  const std::string whole = in_groups(locale, take_digits(plain), locale.group);
  const std::string_view point = take_any(plain, {"."}) ? locale.decimal : std::string_view();
  return concat(negative ? "-" : "", whole, point, plain);
}

}  // namespace

std::string Locale::number(double value) const { return localized(*this, Digits(value)); }

std::string Locale::number(double value, int decimals) const {
  return localized(*this, fixed(value, decimals));
}

std::optional<double> Locale::read_number(std::string_view text) const {
  const bool negative = take_any(text, {"-", "\u2212"});
  if (!negative) take_any(text, {"+"});

  std::string digits(take_digits(text)), as_typed = digits;
  while (take_group_mark(text, group)) {
    const std::string_view more = take_digits(text);
    digits += more;
    as_typed += concat(' ', more);
  }
  if (as_typed != digits &&
      (digits.starts_with('0') || as_typed != in_groups(*this, digits, " "))) {
    return std::nullopt;
  }
  // A keypad's point serves wherever it does not mean a group.
  const bool fraction = take_any(text, {decimal, "."});
  if (!fraction && digits.empty()) return std::nullopt;
  return parse_number<double>(concat(negative ? "-" : "", digits, fraction ? "." : "", text));
}

}  // namespace weft
