#pragma once

#include <cstdint>

#include <weft/base/bitmap.hpp>
#include <weft/base/geometry.hpp>

/// What to paint, in device pixels. Colours are 0xRRGGBBAA in sRGB, not premultiplied.
namespace weft::render {

using Rgba = std::uint32_t;

struct RoundedRect {
  geometry::BasicRect<float> rect;
  float radius = 0;  ///< no more than half of the shorter side is used
};

/// CSS's `linear-gradient(angle, from, to)`.
struct Gradient {
  float degrees = 180;
  Rgba from = 0;
  Rgba to = 0;
};

/// CSS's `matrix(a, b, c, d, x, y)`.
struct Transform {
  float a = 1, b = 0, c = 0, d = 1, x = 0, y = 0;
};

/// A flat list of quads, back to front. Its bitmaps must last until it has been painted.
class DisplayList {
 public:
  /// Keeps its memory.
  void clear();

  void fill(const RoundedRect& shape, Rgba color);
  void fill(const RoundedRect& shape, const Gradient& gradient);
  /// Just inside `shape`.
  void border(const RoundedRect& shape, const geometry::Edges<float>& widths, Rgba color);
  /// CSS's outer shadow: `shape`, blurred, but not where `caster` is. It reaches `shadow_reach`.
  void shadow(const RoundedRect& shape, float blur, Rgba color, const RoundedRect& caster);
  /// Unscaled, with its origin at a pixel. A colour bitmap takes only the colour's alpha.
  void glyph(const Bitmap& bitmap, int x, int y, Rgba color);
  /// Stretched to fill the shape.
  void image(const Bitmap& bitmap, const RoundedRect& shape);

  void push_clip(const RoundedRect& shape);
  void pop_clip();
  /// What follows, within `bounds`, is painted apart, then transformed and blended as one.
  void push_layer(geometry::PixelRect bounds, float opacity, const Transform& transform = {});
  void pop_layer();
};

/// How far beyond its shape a shadow can colour a pixel.
constexpr float shadow_reach(float blur) { return (1.5F * blur) + 1; }

}  // namespace weft::render
