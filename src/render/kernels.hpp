#pragma once

#include <cstddef>
#include <cstdint>

#include <weft/render/quad.hpp>

#include "plane.hpp"

namespace weft::render {

/// The most rows that a kernel is given at once.
inline constexpr int band_height = 32;
/// The most pixels in a vector.
inline constexpr int max_lanes = 8;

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
  void (*stamp)(const Surface& canvas, const PixelRect& area, const Quad& quad);
  /// Blends any other quad. The source has a gradient's or an image's pixels, or those to restore.
  void (*blend)(const Surface& canvas, const PixelRect& area, const Quad& quad, const Shape& shape,
                const Surface* source);
  /// These write a source, with no regard to the quad's outline.
  void (*make_gradient)(const Surface& source, PixelRect area, const Transform& line, Rgba first,
                        Rgba last);
  void (*resample)(const Surface& source, PixelRect area, const Transform& map,
                   const Bitmap& bitmap);
};

}  // namespace weft::render
