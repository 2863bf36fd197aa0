#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <weft/render/display_list.hpp>
#include <weft/style/values.hpp>
#include <weft/text/paragraph.hpp>

#include "extents.hpp"
#include "palette.hpp"

namespace weft::screen {

/// A display list, and how a window's CSS pixels become its device pixels.
struct Canvas {
  static constexpr double horizon = render::max_coordinate;
  /// How many device pixels beyond its ink anything may colour, through snapping and smoothing.
  static constexpr int bleed = 2;

  Point to_device(Point point) const {
    return {.x = (point.x * scale) + offset.x, .y = (point.y * scale) + offset.y};
  }

  /// Each edge goes to the nearest pixel by itself, so neighbours neither part nor overlap.
  render::RoundedRect snap(const Rect& rect, double radius = 0) const {
    const auto edge = [](double at) {
      return static_cast<float>(std::floor(std::clamp(at, -horizon, horizon) + 0.5));
    };
    const Point from = to_device({rect.x, rect.y});
    const Point to = to_device({rect.right(), rect.bottom()});
    return {geometry::BasicRect<float>::between(edge(from.x), edge(from.y), edge(to.x), edge(to.y)),
            static_cast<float>(std::max(radius, 0.0) * scale)};
  }

  /// Every pixel that something with this ink may colour.
  PixelRect cover(const Rect& ink) const {
    const auto [x, y, width, height] = snap(ink).rect;
    return PixelRect{int(x), int(y), int(width), int(height)}.grown(bleed + 1);
  }

  /// A line's width, in whole pixels. A thin one never vanishes.
  float stroke(double width) const {
    return width > 0 ? static_cast<float>(std::max(std::floor(width * scale), 1.0)) : 0;
  }

  render::Rgba pick(Color color) const {
    if (high_contrast) color = strengthened(color);
    return dark ? color.dark : color.light;
  }

  /// Empties `glyphs`, and says where to draw text.
  text::Target start_text(Point origin) const {
    glyphs.clear();
    return {.origin = to_device(origin), .scale = scale, .visible = visible};
  }

  void add_glyph(const text::Glyph& glyph, Color color) const {
    list.glyph(*glyph.bitmap, glyph.x, glyph.y, pick(color));
  }

  /// A line along some text, this far below its baseline.
  void rule(const text::Fragment& fragment, Point origin, double drop, double thickness,
            Color color) const {
    const Rect along = fragment.rect + origin;
    render::RoundedRect line =
        snap({.x = along.x, .y = origin.y + fragment.baseline + drop, .width = along.width});
    line.rect.height = stroke(thickness);
    list.fill(line, pick(color));
  }

  render::DisplayList& list;
  std::vector<text::Glyph>& glyphs;
  double scale = 1;
  Point offset;
  bool dark = false;
  bool high_contrast = false;
  PixelRect visible;
};

}  // namespace weft::screen
