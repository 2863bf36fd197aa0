#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "lookups.hpp"
#include "word.hpp"

namespace weft::text {

/// Shapes left-to-right ASCII that its face only kerns, from what HarfBuzz says of each pair. So a
/// word that was never seen before, such as a changing number, is quick too.
class AsciiPairs {
 public:
  AsciiPairs(WordShaper& shaper, Typeface& typeface, const ContextRules& rules);

  /// Whether `glyph` and `advance` can shape this word.
  bool learn(std::string_view word) {
    if (!is_simple(word.front())) return false;
    for (std::size_t index = 1; index <= word.size(); ++index) {
      if (index < word.size() && !is_simple(word[index])) return false;
      const char last = word[index - 1];
      const char next = index < word.size() ? word[index] : nothing;
      if (entry(last, next) == unknown) ask(last, next);
      if (entry(last, next) == irregular) return false;
    }
    return true;
  }

  /// In place of the next character, at a word's end.
  static constexpr char nothing = 0x7F;

  std::uint16_t glyph(char character) const {
    return glyphs_[static_cast<std::uint8_t>(character)];
  }
  /// In ems.
  float advance(char character, char next) { return entry(character, next); }

 private:
  static constexpr std::size_t side = 0x80 - ' ';
  static constexpr float unknown = 0;
  static constexpr float irregular = -1;

  bool is_simple(char character) const { return glyph(character) != 0; }
  float& entry(char character, char next) {
    return advances_[(character - ' ') * side + next - ' '];
  }
  void ask(char character, char next);

  WordShaper& shaper_;
  Typeface& typeface_;
  std::array<std::uint16_t, 256> glyphs_{};
  std::vector<float> advances_ = std::vector<float>(side * side);
};

}  // namespace weft::text
