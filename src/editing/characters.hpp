#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace weft::editing {

/// What a code point is to the rules for grapheme clusters and words (Unicode's annex 29).
/// tools/character_table.mjs has the same order.
enum class Kind : std::uint8_t {
  line_break,
  control,
  joiner,
  non_joiner,
  linker,  ///< a virama that can join two consonants
  extender,
  spacing_mark,
  prefix,
  consonant,
  hangul_lead,
  hangul_vowel,
  hangul_tail,
  hangul_syllable,
  flag_half,
  pictograph,
  space,
  digit,
  han,
  hiragana,
  katakana,
  letter,
  symbol,
};

/// The code point that starts at `offset`, which is before the text's end. U+FFFD if it is broken.
char32_t code_at(std::string_view text, std::size_t offset);

Kind kind_of(char32_t code);

inline Kind kind_at(std::string_view text, std::size_t offset) {
  return kind_of(code_at(text, offset));
}

}  // namespace weft::editing
