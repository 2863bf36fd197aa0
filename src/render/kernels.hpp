#pragma once

#include <cstddef>
#include <cstdint>

#include <weft/render/quad.hpp>

#include "plane.hpp"

namespace weft::render {

/// The most rows that a kernel is given at once.
inline constexpr int band_height = 32;
/// The most pixels in a vector.
inline constexpr int max_lanes = 16;

/// Borrowed rows of pixels, the first of which is at (x, y).
struct Surface {
  std::uint32_t* words = nullptr;
  std::ptrdiff_t stride = 0;
  int x = 0;
  int y = 0;

  std::uint32_t* at(int column, int row) const {
    return words + ((row - y) * stride) + (column - x);
  }
};

inline Surface surface_of(Bitmap& bitmap) {
  return {.words = reinterpret_cast<std::uint32_t*>(bitmap.bytes.data()),
          .stride = bitmap.width,
          .x = bitmap.left,
          .y = bitmap.top};
}

/// The loops over pixels, for one instruction set. They work in whole vectors, so a surface needs
/// `max_lanes` of slack to the right of an area; those that blend put back what they find there.
struct Kernels {
  /// Blends a glyph.
  void (*stamp)(const Surface& canvas, PixelRect area, const Quad& quad);
  /// Blends a fill, border or shadow.
  void (*tint)(const Surface& canvas, PixelRect area, const Quad& quad, const Shape& shape);
  /// Blends `source` as the pixels of a gradient or an image, or as those that a quad restores.
  void (*blend)(const Surface& canvas, PixelRect area, const Quad& quad, const Shape& shape,
                const Surface& source);
  /// Writes the pixels of a gradient or an image, with no regard to its outline.
  void (*generate)(const Surface& source, PixelRect area, const Quad& quad, const Shape& shape);
  /// Copies exactly the area, and needs no slack.
  void (*copy)(const Surface& from, const Surface& to, PixelRect area);
};

}  // namespace weft::render
