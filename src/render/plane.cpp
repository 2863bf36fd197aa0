#include "plane.hpp"

#include <algorithm>
#include <cmath>

namespace weft::render {
namespace {

float within_plane(double at) {
  return static_cast<float>(std::clamp<double>(at, -max_coordinate, max_coordinate));
}

// The baseline x86 has no instruction that rounds, but has one that truncates.
int round_down(float at) {
  const int whole = static_cast<int>(at);
  return whole - (at < static_cast<float>(whole) ? 1 : 0);
}

int round_up(float at) { return -round_down(-at); }

}  // namespace

Outline outline_of(const geometry::Rect& rect, float radius) {
  if (!(rect.x < rect.right() && rect.y < rect.bottom())) return {};
  const Outline::Extent x{.from = within_plane(rect.x), .to = within_plane(rect.right())};
  const Outline::Extent y{.from = within_plane(rect.y), .to = within_plane(rect.bottom())};
  const float largest = std::min(x.to - x.from, y.to - y.from) / 2;
  if (largest == 0) return {};
  return {.x = x, .y = y, .radius = radius > 0 ? std::min(radius, largest) : 0};
}

PixelRect pixels_around(const Outline& outline, float outset) {
  if (outline.x.from == outline.x.to) return {};
  return PixelRect::between(round_down(outline.x.from - outset),
                            round_down(outline.y.from - outset), round_up(outline.x.to + outset),
                            round_up(outline.y.to + outset));
}

PixelRect pixels_inside(const Outline& outline, float inset) {
  return PixelRect::between(round_up(outline.x.from + inset), round_up(outline.y.from + inset),
                            round_down(outline.x.to - inset), round_down(outline.y.to - inset));
}

PixelRect pixels_covered(const Outline& outline) {
  // The middle of an arc is 1 - sqrt(1/2) of its radius from each edge.
  return pixels_inside(outline, 0.3F * outline.radius);
}

geometry::Rect mapped(const geometry::Rect& rect, const Transform& transform) {
  const auto& [a, b, c, d, x, y] = transform;
  const double middle_x = rect.x + (rect.width / 2);
  const double middle_y = rect.y + (rect.height / 2);
  const double width = (std::abs(a) * rect.width) + (std::abs(c) * rect.height);
  const double height = (std::abs(b) * rect.width) + (std::abs(d) * rect.height);
  return {.x = (a * middle_x) + (c * middle_y) + x - (width / 2),
          .y = (b * middle_x) + (d * middle_y) + y - (height / 2),
          .width = width,
          .height = height};
}

bool is_usable(const Transform& transform) {
  const auto& [a, b, c, d, x, y] = transform;
  return std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d) + std::abs(x) + std::abs(y) < 1e15F;
}

}  // namespace weft::render
