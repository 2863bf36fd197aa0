#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <weft/base/bitmap.hpp>
#include <weft/base/geometry.hpp>
#include <weft/render/quad.hpp>

/// What to paint, in device pixels.
namespace weft::render {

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

/// A flat list of quads, back to front. Its bitmaps must last until it has been painted.
///
/// A shape that is empty or not a number paints nothing, and as a clip it lets nothing through.
class DisplayList {
 public:
  /// What is inside more transformed layers than this is left out.
  static constexpr int max_layer_depth = 32;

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
  /// A colour bitmap, stretched to fill the shape. Shrunk over 16 times, it skips some pixels.
  void image(const Bitmap& bitmap, const RoundedRect& shape);

  void push_clip(const RoundedRect& shape);
  void pop_clip() { pop(); }
  /// What follows, within `bounds`, is painted apart, then transformed about (0, 0) and blended as
  /// one. If the transform only moves it, nothing is resampled: glyphs go to the nearest pixel.
  void push_layer(geometry::PixelRect bounds, float opacity, const Transform& transform = {});
  void pop_layer() { pop(); }

  std::span<const Quad> quads() const { return quads_; }
  std::span<const Shape> shapes() const { return shapes_; }

 private:
  static constexpr auto plane = geometry::PixelRect{}.grown(max_coordinate);

  /// What the open clips and layers do to a new quad.
  struct Context {
    geometry::PixelRect clip = plane;
    /// The part of the clip where they take nothing from a quad's strength.
    geometry::PixelRect clear = plane;
    geometry::Point offset;
    /// The offset, rounded.
    std::int64_t glyph_x = 0;
    std::int64_t glyph_y = 0;
    int layer_depth = 0;
  };

  /// An open clip or layer, and the quads that opened it.
  struct Group {
    Context outer;
    std::size_t first = 0;
    std::size_t last = 0;
  };

  geometry::Rect placed(const RoundedRect& shape) const;
  void add(Quad quad, const Shape& shape, geometry::PixelRect except = {});
  void add_part(const Quad& quad, geometry::PixelRect part);
  void add_box(Quad quad, Shape shape, bool opaque);
  void add_image(const Bitmap& bitmap, const geometry::Rect& rect, float radius, float opacity);
  void push(const Quad& opening, const Shape& shape, geometry::PixelRect except = {});
  void push_mask(const Outline& outline, float opacity);
  void push_transform(geometry::PixelRect bounds, float opacity, const Transform& transform);
  void pop();

  std::vector<Quad> quads_;
  std::vector<Shape> shapes_;
  std::vector<Group> groups_;
  Context context_;
};

inline void DisplayList::glyph(const Bitmap& bitmap, int x, int y, Rgba color) {
  const geometry::BasicRect<std::int64_t> ink{.x = context_.glyph_x + x + bitmap.left,
                                              .y = context_.glyph_y + y + bitmap.top,
                                              .width = bitmap.width,
                                              .height = bitmap.height};
  const auto shown = ink & rect_cast<std::int64_t>(context_.clip);
  if (shown.empty()) return;
  if (bitmap.format == Bitmap::Format::color) [[unlikely]] {
    add_image(bitmap, rect_cast<double>(ink), 0, static_cast<float>(color & 0xFF) / 255);
    return;
  }
  quads_.emplace_back(Quad::Kind::glyph, color, rect_cast<int>(shown), &bitmap,
                      static_cast<int>(ink.x), static_cast<int>(ink.y));
}

/// How far beyond its shape a shadow can colour a pixel.
constexpr float shadow_reach(float blur) { return (1.5F * blur) + 1; }

}  // namespace weft::render
