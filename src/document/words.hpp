#pragma once

#include <optional>
#include <string_view>

#include <weft/editing/boundaries.hpp>

/// Reads attribute values. Nothing here allocates.
namespace weft::document {

using editing::next_code_point;
using editing::previous_code_point;
using editing::utf16_length;

inline constexpr std::string_view white_space = " \t\n\f\r";

/// Takes the next word off the front of `text`. Empty once there is none.
std::string_view take_word(std::string_view& text);

/// Whether `word` is one of the space-separated `words`.
bool is_among(std::string_view word, std::string_view words);

std::string_view trim(std::string_view text);
bool is_ascii(std::string_view text);
bool is_blank(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// A finite number that makes up the whole text.
std::optional<double> parse_number(std::string_view text);
/// The integer that the text starts with.
std::optional<int> parse_integer(std::string_view text);

}  // namespace weft::document
