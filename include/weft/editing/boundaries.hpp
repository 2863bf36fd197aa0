#pragma once

#include <cstddef>
#include <string_view>

#include <weft/editing/range.hpp>

/// Where characters, words and lines begin and end. Offsets are bytes of UTF-8, and each answer is
/// within the text. Each reads only the part that it is about, whatever the text's size.
namespace weft::editing {

/// The start of the code point that has the byte at `offset`, or the end of the text.
std::size_t code_point_at(std::string_view text, std::size_t offset);
std::size_t next_code_point(std::string_view text, std::size_t offset);
std::size_t previous_code_point(std::string_view text, std::size_t offset);

/// The offset that has this many code points before it, or the end of the text.
std::size_t code_point_offset(std::string_view text, std::size_t count);

/// The length that HTML's `minlength` and `maxlength` limit.
std::size_t utf16_length(std::string_view text);

/// The ends of grapheme clusters: what a reader takes for one character.
std::size_t next_grapheme(std::string_view text, std::size_t offset);
std::size_t previous_grapheme(std::string_view text, std::size_t offset);

/// Where Control with an arrow goes: over any space, then over a word or a run of symbols. It stops
/// at each end of a line. With no dictionary, a run of one script counts as a word in Chinese,
/// Japanese and Thai.
std::size_t next_word(std::string_view text, std::size_t offset);
std::size_t previous_word(std::string_view text, std::size_t offset);

/// What a double click selects: the word, run of spaces or other character that `offset` is at the
/// start of or within. At the end of a line, it is the one before.
Range word_at(std::string_view text, std::size_t offset);

/// The text between the line feeds on either side of `offset`, without them.
Range line_at(std::string_view text, std::size_t offset);

/// The same column of the next line, counted in clusters. With no such line, that end of the text.
std::size_t line_above(std::string_view text, std::size_t offset);
std::size_t line_below(std::string_view text, std::size_t offset);

}  // namespace weft::editing
