#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// A small way to turn values into text. In Wasm, `std::format` costs 106 KB compressed.
namespace weft {

/// A number's text, held in place. It is the same on every host.
class Digits {
 public:
  /// An integer, in decimal.
  template <std::integral T>
  explicit Digits(T number) noexcept {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): an int8_t is a number, and keeps its sign.
    const auto magnitude = static_cast<std::uint64_t>(number);
    const bool negative = std::signed_integral<T> && static_cast<std::int64_t>(number) < 0;
    write_integer(negative ? 0 - magnitude : magnitude, negative);
  }

  /// The shortest text that reads back as `number`, as JavaScript prints it.
  explicit Digits(double number) noexcept;
  explicit Digits(float number) noexcept;

  /// As JavaScript's `toFixed`, for up to 20 decimals.
  Digits(double number, int decimals) noexcept;

  /// The text, which lasts as long as this does.
  operator std::string_view() const { return {text_ + start_, end_ - start_}; }

 private:
  void write_integer(std::uint64_t magnitude, bool negative) noexcept;

  std::size_t start_ = 0;
  std::size_t end_ = 0;
  char text_[48];
};

/// A number with a set count of decimals: `fixed(2.5, 2)` is "2.50".
inline Digits fixed(double number, int decimals) {
  return {number, decimals < 0 ? 0 : (decimals > 20 ? 20 : decimals)};
}

/// A string, a character, a number or a bool.
template <class T>
concept Printable = std::convertible_to<const T&, std::string_view> || std::integral<T> ||
                    std::same_as<T, double> || std::same_as<T, float>;

namespace detail {

/// Something that converts to the value's text, and may refer to the value.
template <Printable T>
auto printed(const T& value) {
  if constexpr (std::same_as<T, bool>) {
    return std::string_view(value ? "true" : "false");
  } else if constexpr (std::same_as<T, char>) {
    return std::string_view(&value, 1);
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    return std::string_view(value);
  } else {
    return Digits(value);
  }
}

std::string join(std::initializer_list<std::string_view> pieces);

}  // namespace detail

/// Joins values into a string: `concat(3, " items at ", fixed(2.5, 2))` is "3 items at 2.50".
template <Printable... Values>
std::string concat(const Values&... values) {
  return detail::join({detail::printed(values)...});
}

}  // namespace weft
