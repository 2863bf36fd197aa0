#pragma once

#include <cstdint>

#include <weft/base/bitmap.hpp>
#include <weft/base/geometry.hpp>
#include <weft/text/font.hpp>

#include "face.hpp"

namespace weft::text {

/// What is faked because a face lacks it.
struct Synthesis {
  bool bold = false;
  bool italic = false;

  static Synthesis of(const Font& font, const Face& face) {
    if (face.has_color()) return {};
    return {.bold = font.weight > 500 && !face.is_bold(),
            .italic = font.italic && !face.is_italic()};
  }
};

/// Draws a glyph with an em of this many pixels, moved right by a fraction of one. The bitmap is
/// empty if the font is damaged there.
Bitmap rasterize(const Face& face, std::uint16_t glyph, Synthesis synthesis, double em,
                 double shift);

/// What `rasterize` can make of a glyph's ink. Both are in ems.
geometry::BasicRect<float> drawn_ink(geometry::BasicRect<float> ink, Synthesis synthesis);

}  // namespace weft::text
