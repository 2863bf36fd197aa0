#pragma once

#include <algorithm>
#include <cmath>

#include <weft/text/paragraph.hpp>

#include "face.hpp"
#include "sizes.hpp"

namespace weft::text {

/// How far text claims room above and below its baseline, rounded as Chromium does.
struct LineBox {
  float above = 0;
  float below = 0;

  /// Without leading.
  static LineBox of_letters(const Face& face, const Font& font) {
    return {.above = in_whole_pixels(face.proportions().ascent, font),
            .below = in_whole_pixels(face.proportions().descent, font)};
  }

  static LineBox of(const Face& face, const TextStyle& style) {
    const LineBox letters = of_letters(face, style.font);
    const float height =
        style.line_height > 0
            ? used_line_height(style)
            : letters.height() + in_whole_pixels(face.proportions().line_gap, style.font);
    const float above = letters.above + std::floor((height - letters.height()) / 2);
    return {.above = above, .below = height - above};
  }

  float height() const { return above + below; }

  void include(const LineBox& other) {
    above = std::max(above, other.above);
    below = std::max(below, other.below);
  }

 private:
  static float in_whole_pixels(float ems, const Font& font) {
    return std::floor(ems * used_size(font) + 0.5F);
  }

  /// A style's line height is a factor, which Chromium applies to a size in layout units.
  static float used_line_height(const TextStyle& style) {
    constexpr float max_line_height = 16 * Font::max_size;
    constexpr double float_error = 1e-4;
    const double size = std::min(style.font.size, Font::max_size);
    const double rounding = size > 0 ? floor_to_unit(size + layout_unit / 2) / size : 1;
    return floor_to_unit(std::min(style.line_height, max_line_height) * rounding + float_error);
  }
};

}  // namespace weft::text
