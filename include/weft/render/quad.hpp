#pragma once

#include <cstdint>

#include <weft/base/bitmap.hpp>
#include <weft/base/geometry.hpp>

/// What a back end reads from a display list. Every number in it is finite.
namespace weft::render {

/// 0xRRGGBBAA in sRGB, not premultiplied.
using Rgba = std::uint32_t;

/// CSS's `matrix(a, b, c, d, x, y)`.
struct Transform {
  float a = 1, b = 0, c = 0, d = 1, x = 0, y = 0;

  constexpr bool only_moves() const { return a == 1 && b == 0 && c == 0 && d == 1; }
};

/// No coordinate is further from zero. Up to here, a float holds a pixel's centre exactly.
inline constexpr int max_coordinate = 1 << 21;

template <class To, class From>
constexpr geometry::BasicRect<To> rect_cast(const geometry::BasicRect<From>& rect) {
  return {.x = static_cast<To>(rect.x),
          .y = static_cast<To>(rect.y),
          .width = static_cast<To>(rect.width),
          .height = static_cast<To>(rect.height)};
}

/// A rounded rectangle, by its edges.
struct Outline {
  struct Extent {
    float from = 0;
    float to = 0;
  };

  Extent x;
  Extent y;
  float radius = 0;
};

struct Quad {
  enum class Kind : std::uint8_t {
    glyph,     ///< `color`, through the coverage of `bitmap`
    fill,      ///< `color`, in the outline
    border,    ///< `color`, between the outline and the hole
    shadow,    ///< `color`, in the blurred outline but not in the hole
    gradient,  ///< from `color` to `last_color`, in the outline
    image,     ///< `bitmap`, in the outline
    layer,     ///< an image of the quads that follow, up to `end`, which lie in the hole
    save,      ///< pushes the pixels in `bounds` on a stack
    restore,   ///< pops them, and keeps what was painted since only in the outline, at `opacity`
  };

  Kind kind = Kind::fill;
  Rgba color = 0;
  /// Never empty, and already clipped. Nothing outside it changes.
  geometry::PixelRect bounds;
  const Bitmap* bitmap = nullptr;
  /// Where a glyph's top left corner is.
  int x = 0;
  int y = 0;
  /// For any other kind, an index into the list's shapes.
  std::uint32_t shape = 0;
};

/// The rest of a quad, kept apart so that glyphs stay small.
struct Shape {
  Outline outline;
  Outline hole;
  /// In these columns coverage depends only on the row, and in these rows only on the column.
  geometry::PixelRect core;
  /// Where nothing that was painted earlier shows.
  geometry::PixelRect opaque;
  /// From a point on the target to one on the bitmap or layer. A gradient runs from x = 0 to 1.
  Transform source;
  /// The standard deviation of a shadow's blur.
  float sigma = 0;
  float opacity = 1;
  Rgba last_color = 0;
  /// The index of the first quad after a layer's contents.
  std::uint32_t end = UINT32_MAX;
};

}  // namespace weft::render
