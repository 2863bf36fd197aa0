#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// Reads attribute values. Nothing here allocates.
namespace weft::document {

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

/// Whether the byte is part of a UTF-8 sequence, and not its first.
inline bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

/// The length that `minlength` and `maxlength` limit.
std::size_t utf16_length(std::string_view text);

/// The offsets of the code points on either side of `offset`, kept within the text.
std::size_t next_code_point(std::string_view text, std::size_t offset);
std::size_t previous_code_point(std::string_view text, std::size_t offset);

}  // namespace weft::document
