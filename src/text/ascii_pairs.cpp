#include "ascii_pairs.hpp"

#include <hb-ot.h>

namespace weft::text {

AsciiPairs::AsciiPairs(WordShaper& shaper, Typeface& typeface, const ContextRules& rules)
    : shaper_(shaper), typeface_(typeface) {
  hb_face_t* tables = hb_font_get_face(typeface.primary->shaping_font());
  for (std::uint32_t code = ' '; code < nothing; ++code) {
    const std::uint32_t glyph = typeface.primary->glyph_for(code);
    // Kerning can reach over a mark.
    const bool mark = hb_ot_layout_get_glyph_class(tables, glyph) == HB_OT_LAYOUT_GLYPH_CLASS_MARK;
    if (!mark && !rules.change(glyph)) glyphs_[code] = glyph;
  }
}

void AsciiPairs::ask(char character, char next) {
  const bool alone = next == nothing;
  if (!alone && entry(next, nothing) == unknown) ask(next, nothing);

  const char pair[] = {character, next};
  const std::string_view text(pair, alone ? 1 : 2);
  const std::span<const Piece> pieces =
      shaper_.shape(typeface_, {.text = text, .end = text.size()});
  bool regular = pieces.size() == text.size() && pieces.front().advance > 0 &&
                 (alone || pieces.back().advance == entry(next, nothing));
  for (std::size_t index = 0; regular && index < text.size(); ++index) {
    const Piece& piece = pieces[index];
    regular = piece.glyph == glyph(text[index]) && piece.shift_right == 0 && piece.shift_up == 0;
  }
  entry(character, next) = regular ? pieces.front().advance : irregular;
}

}  // namespace weft::text
