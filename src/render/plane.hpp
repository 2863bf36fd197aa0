#pragma once

#include <cstdint>

#include <weft/base/geometry.hpp>
#include <weft/render/quad.hpp>

/// From free geometry to whole pixels, within `max_coordinate`.
namespace weft::render {

using geometry::PixelRect;

inline std::int64_t pixel_count(PixelRect rect) { return std::int64_t{rect.width} * rect.height; }

/// The part within `max_coordinate`, on which no arithmetic overflows.
inline PixelRect on_plane(PixelRect rect) {
  const auto part =
      rect_cast<std::int64_t>(rect) & geometry::BasicRect<std::int64_t>{}.grown(max_coordinate);
  return part.empty() ? PixelRect{} : rect_cast<int>(part);
}

/// It has no size if the rectangle is empty or not a number.
Outline outline_of(const geometry::Rect& rect, float radius = 0);

/// The pixels that touch the outline's edges or what is inside, once they have moved out so far.
PixelRect pixels_around(const Outline& outline, float outset = 0);
/// The pixels that lie wholly inside its edges, once they have moved in so far.
PixelRect pixels_inside(const Outline& outline, float inset);
/// A rectangle of pixels that it covers fully, clear of its round corners.
PixelRect pixels_covered(const Outline& outline);

/// The bounds of a transformed rectangle.
geometry::Rect mapped(const geometry::Rect& rect, const Transform& transform);

/// Whether it takes every pixel to a point that a float can hold.
bool is_usable(const Transform& transform);

}  // namespace weft::render
