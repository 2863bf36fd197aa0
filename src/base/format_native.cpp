// Prints fractions by ECMAScript's rules, so that an app shows the same text on every host.

#include <weft/base/format.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>

namespace weft {
namespace {

constexpr double exponent_threshold = 1e21;

// Text is read as a double first. That takes this decimal past its nearest float to the next one,
// so it stands for the next one, and the nearest needs another digit.
constexpr double rounds_twice = 7.038531e-26;
constexpr double nearest_to_rounds_twice = 7.0385307e-26;

}  // namespace

Digits::Digits(double number) noexcept {
  char* out = text_;
  const auto put = [&](std::string_view piece) { out = std::ranges::copy(piece, out).out; };
  if (number < 0) put("-");
  number = std::abs(number);
  if (!std::isfinite(number)) {
    put(std::isnan(number) ? "NaN" : "Infinity");
  } else if (number == 0 || (number >= 1e-6 && number < 1e15)) {
    out = std::to_chars(out, std::end(text_), number, std::chars_format::fixed).ptr;
  } else {
    char scientific[32];
    char* end =
        std::to_chars(scientific, std::end(scientific), number, std::chars_format::scientific).ptr;
    char* mark = std::find(scientific, end, 'e');
    int exponent = 0;
    std::from_chars(mark + 2, end, exponent);
    if (number < 1 || number >= exponent_threshold) {
      put({scientific, mark + 2});
      put(Digits(exponent));
    } else {
      // The shortest digits padded with zeros, where `fixed` would give the exact integer.
      const std::string_view digits(scientific, std::remove(scientific, mark, '.'));
      const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
      put(digits.substr(0, whole));
      if (digits.size() > whole) {
        put(".");
        put(digits.substr(whole));
      } else {
        out = std::fill_n(out, whole - digits.size(), '0');
      }
    }
  }
  end_ = static_cast<std::size_t>(out - text_);
}

Digits::Digits(float number) noexcept {
  char shortest[32];
  const char* end =
      std::to_chars(shortest, std::end(shortest), number, std::chars_format::scientific).ptr;
  double widened = number;
  std::from_chars(shortest, end, widened);
  for (const double decimal : {rounds_twice, nearest_to_rounds_twice}) {
    if (std::abs(number) == static_cast<float>(decimal)) widened = std::copysign(decimal, widened);
  }
  *this = Digits(widened);
}

Digits::Digits(double number, int decimals) noexcept {
  if (!(std::abs(number) < exponent_threshold)) {
    *this = Digits(number);
    return;
  }
  if (number == 0) number = 0;  // not "-0"
  if (decimals == 0) number = std::round(number);
  // `toFixed` rounds an exact tie away from zero, where `to_chars` would round it to even. Only an
  // odd multiple of 2^-(decimals + 1) is a tie, and that ends in 25 or 75, so there is no carry.
  const bool tie = std::abs(std::fmod(std::ldexp(number, decimals + 1), 2)) == 1;
  const char* end = std::to_chars(text_, std::end(text_), number, std::chars_format::fixed,
                                  tie ? decimals + 1 : decimals)
                        .ptr;
  end_ = static_cast<std::size_t>(end - text_);
  if (tie) ++text_[--end_ - 1];
}

}  // namespace weft
