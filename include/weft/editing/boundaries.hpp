#pragma once

#include <cstddef>
#include <string_view>

/// Where characters, words and lines begin and end. Offsets are bytes of UTF-8, and each answer is
/// within the text. Each costs about the distance that it goes, whatever the text's size.
namespace weft::editing {

struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  friend bool operator==(const Range&, const Range&) = default;
};

/// The ends of grapheme clusters: what a reader takes for one character.
std::size_t next_grapheme(std::string_view text, std::size_t offset);
std::size_t previous_grapheme(std::string_view text, std::size_t offset);

/// Where Control with an arrow goes: over any space, then over a word or a run of punctuation.
std::size_t next_word(std::string_view text, std::size_t offset);
std::size_t previous_word(std::string_view text, std::size_t offset);

/// What a double click selects: the word, run of spaces or other character that `offset` is at the
/// start of or within. At the end of a line, it is the one before.
Range word_at(std::string_view text, std::size_t offset);

/// The text between the line feeds on either side of `offset`, without them.
Range line_at(std::string_view text, std::size_t offset);

}  // namespace weft::editing
