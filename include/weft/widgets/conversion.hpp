#pragma once

#include <concepts>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>

namespace weft::ui {

/// A value, or what to tell the user whose text is not one. A conversion stands between a field's
/// text and its value, and is any type with a `show` and a `read` like these:
///
///     struct Tag {
///       std::string show(const std::string& tag) const { return "#" + tag; }
///       ui::Reading<std::string> read(std::string_view text) const {
///         if (!text.starts_with('#')) return std::unexpected("Start with #");
///         return std::string(text.substr(1));
///       }
///     };
template <class T>
using Reading = std::expected<T, std::string>;

/// The text without the spaces at its ends, the no-break and ideographic ones included.
std::string_view trim(std::string_view text);

/// The conversion for text whose outer spaces mean nothing, such as a name.
struct Trimmed {
  /// The value as it is.
  static std::string show(const std::string& value) { return value; }
  /// The text, trimmed. It never fails.
  static Reading<std::string> read(std::string_view text) { return std::string(trim(text)); }
};

}  // namespace weft::ui

namespace weft::detail {

template <class C, class T>
concept ConversionOf = requires(const C& conversion, const T& value, std::string_view text) {
  { conversion.show(value) } -> std::convertible_to<std::string>;
  { conversion.read(text) } -> std::same_as<ui::Reading<T>>;
};

/// What to say of a text that is no number of the kind that is wanted.
const char* number_advice(bool whole);
/// What to say of a value, such as "a date", that lies outside these limits.
std::string range_advice(std::string_view kind, std::string_view min, std::string_view max);
/// What to say of a text that is not an integer in this range.
std::string integer_advice(std::string_view text, IntegerRange range);

template <class T>
struct DefaultConversion {};

template <>
struct DefaultConversion<std::string> {
  static std::string show(const std::string& value) { return value; }
  static ui::Reading<std::string> read(std::string_view text) { return std::string(text); }
};

template <Parsable T>
struct DefaultConversion<T> {
  static std::string show(T value) { return std::string(Digits(value)); }

  static ui::Reading<T> read(std::string_view text) {
    if (const std::optional<T> number = parse_number<T>(ui::trim(text))) return *number;
    if constexpr (std::integral<T>) {
      return std::unexpected(integer_advice(ui::trim(text), range_of<T>));
    } else {
      return std::unexpected(number_advice(false));
    }
  }
};

template <class T>
struct DefaultConversion<std::optional<T>> : DefaultConversion<T> {};

/// Makes a conversion of `T` serve an optional one, which is empty while its text is blank.
template <class C, class T>
struct OrBlank {
  C filled;

  std::string show(const std::optional<T>& value) const {
    return value ? std::string(filled.show(*value)) : std::string();
  }

  ui::Reading<std::optional<T>> read(std::string_view text) const {
    if (ui::trim(text).empty()) return std::optional<T>();
    ui::Reading<T> reading = filled.read(text);
    if (!reading) return std::unexpected(std::move(reading).error());
    return std::optional<T>(*std::move(reading));
  }
};

}  // namespace weft::detail
