#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace weft {
namespace detail {

/// An integer of up to 64 bits, a float or a double.
template <class T>
concept Parsable = (std::integral<T> && !std::same_as<T, bool> && sizeof(T) <= 8) ||
                   std::same_as<T, float> || std::same_as<T, double>;

struct IntegerRange {
  std::int64_t min;
  std::uint64_t max;
};

template <std::integral T>
inline constexpr IntegerRange range_of{std::numeric_limits<T>::min(),
                                       std::numeric_limits<T>::max()};

/// A negative number is given in two's complement.
std::optional<std::uint64_t> parse_integer(std::string_view text, IntegerRange range);
std::optional<double> parse_decimal(std::string_view text);

/// The host's conversion of a well-formed decimal. One that is too large gives an infinity.
double nearest_double(std::string_view decimal);

}  // namespace detail

/// Reads a whole text as a decimal number, the same on every host and in every locale.
///
/// An integer is an optional sign and digits. A float or double may also have a point and an
/// exponent, as in "-1.5e3" or ".5"; a float is the nearest double, rounded again. Spaces, "inf",
/// "nan", hexadecimal and a value that is too large for `T` give nothing.
///
///     const int guests = parse_number<int>(draft()).value_or(1);
template <detail::Parsable T>
std::optional<T> parse_number(std::string_view text) {
  if constexpr (std::integral<T>) {
    const auto bits = detail::parse_integer(text, detail::range_of<T>);
    if (bits) return static_cast<T>(*bits);
  } else if (const auto nearest = detail::parse_decimal(text)) {
    const auto number = static_cast<T>(*nearest);
    constexpr T max = std::numeric_limits<T>::max();
    if (number >= -max && number <= max) return number;
  }
  return std::nullopt;
}

}  // namespace weft
