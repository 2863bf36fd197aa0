#pragma once

#include <string_view>

namespace weft::detail::json {

// The characters that have a short escape, and the letter for each.
inline constexpr std::string_view escaped = "\"\\/\b\f\n\r\t";
inline constexpr std::string_view escape_letters = "\"\\/bfnrt";

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// A byte that is not part of a UTF-8 character is written as this lone surrogate plus the byte, as
/// in Python's "surrogateescape". So any bytes survive, in text that every parser can hold.
inline constexpr char32_t stray_byte_base = 0xDC00;

}  // namespace weft::detail::json
