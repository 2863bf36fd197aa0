#pragma once

#include <algorithm>
#include <cmath>

#include <weft/text/font.hpp>

namespace weft::text {

/// Chromium lays out in 64ths of a pixel.
inline constexpr double layout_unit = 1.0 / 64;

inline double floor_to_unit(double length) { return std::floor(length * 64) / 64; }
inline double ceil_to_unit(double length) { return std::ceil(length * 64) / 64; }

/// Not negative, not huge, and a number.
inline float clamped_size(const Font& font) {
  return font.size > 0 ? std::min(font.size, Font::max_size) : 0;
}

/// The size of an em as it is shaped and drawn. Chromium cuts it to 100ths and FreeType to 64ths,
/// which over a long line adds up to whole pixels.
inline float em_of(const Font& font) {
  const float hundredths = static_cast<float>(static_cast<int>(clamped_size(font) * 100)) / 100;
  return static_cast<float>(static_cast<int>(hundredths * 64)) / 64;
}

}  // namespace weft::text
