#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include <weft/base/build.hpp>

namespace weft::detail {

/// The types whose values can be printed with no help from the app.
enum class ValueType : std::uint8_t {
  other,
  boolean,
  text,
  real32,
  real64,
  signed32,
  unsigned32,
  signed64,
  unsigned64,
  byte,
};

template <class T>
consteval ValueType value_type() {
  using enum ValueType;
  if constexpr (std::is_enum_v<T>) return value_type<std::underlying_type_t<T>>();
  if constexpr (std::same_as<T, bool>) return boolean;
  if constexpr (std::same_as<T, std::string>) return text;
  if constexpr (std::same_as<T, float>) return real32;
  if constexpr (std::same_as<T, double>) return real64;
  if constexpr (std::integral<T>) {
    if (sizeof(T) == 8) return std::is_signed_v<T> ? signed64 : unsigned64;
    if (sizeof(T) == 4) return std::is_signed_v<T> ? signed32 : unsigned32;
    if (sizeof(T) == 1 && std::is_unsigned_v<T>) return byte;
  }
  return other;
}

/// Where a node was made and what it holds, for errors and the inspector. Production builds carry
/// none.
struct Origin {
#if WEFT_DEVELOPMENT
  constexpr Origin(Site made = {}, ValueType held = {}) : site(made), type(held) {}

  Site site;
  ValueType type;
#else
  constexpr Origin(Site /*made*/ = {}, ValueType /*held*/ = {}) {}

  static constexpr Site site{};
  static constexpr ValueType type{};
#endif
};

}  // namespace weft::detail
