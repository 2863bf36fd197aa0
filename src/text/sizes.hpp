#pragma once

#include <algorithm>
#include <cmath>

#include <weft/text/font.hpp>

namespace weft::text {

/// Chromium lays out in 64ths of a pixel.
inline constexpr double layout_unit = 1.0 / 64;

inline double floor_to_unit(double length) { return std::floor(length * 64) / 64; }
inline double ceil_to_unit(double length) { return std::ceil(length * 64) / 64; }

/// Not negative, not huge, and cut to 100ths of a pixel as in Chromium.
inline float used_size(const Font& font) {
  const float size = font.size > 0 ? std::min(font.size, Font::max_size) : 0;
  return static_cast<float>(static_cast<int>(size * 100)) / 100;
}

/// The size of an em as it is shaped and drawn. FreeType cuts it to 64ths, which over a long line
/// adds up to whole pixels.
inline float em_of(const Font& font) {
  return static_cast<float>(static_cast<int>(used_size(font) * 64)) / 64;
}

}  // namespace weft::text
