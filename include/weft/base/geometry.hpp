#pragma once

#include <algorithm>

/// Plane geometry. Distances are CSS pixels, as doubles so that a long list's end stays exact.
namespace weft::geometry {

/// A place, or the distance between two.
struct Point {
  /// To the right, and down.
  double x = 0;
  double y = 0;

  /// Each works on `x` and `y` apart.
  friend constexpr Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }

  friend constexpr bool operator==(Point, Point) = default;
};

/// An extent with no place.
struct Size {
  /// Across, and down.
  double width = 0;
  double height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

/// A value for each side of a box.
template <class T>
struct Edges {
  /// Clockwise, as in CSS.
  T top{};
  T right{};
  T bottom{};
  T left{};

  friend constexpr bool operator==(const Edges&, const Edges&) = default;
};

/// An upright rectangle. It holds its top and left edges, but not the other two.
template <class T>
struct BasicRect {
  /// Its top left corner, and its size.
  T x = 0;
  T y = 0;
  T width = 0;
  T height = 0;

  /// The one with these edges.
  static constexpr BasicRect between(T left, T top, T right, T bottom) {
    return {.x = left, .y = top, .width = right - left, .height = bottom - top};
  }

  /// Its far edges.
  constexpr T right() const { return x + width; }
  constexpr T bottom() const { return y + height; }

  /// Whether it has no area.
  constexpr bool empty() const { return !(width > 0 && height > 0); }

  /// Whether the point is in it.
  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  /// Whether they share any area.
  constexpr bool touches(const BasicRect& other) const { return !(*this & other).empty(); }

  /// The same size, further right and down.
  constexpr BasicRect moved(T by_x, T by_y) const {
    return {.x = x + by_x, .y = y + by_y, .width = width, .height = height};
  }
  /// Larger by this much on every side.
  constexpr BasicRect grown(T by) const {
    return between(x - by, y - by, right() + by, bottom() + by);
  }
  /// What is left within these edges.
  constexpr BasicRect inside(const Edges<T>& by) const {
    return between(x + by.left, y + by.top, right() - by.right, bottom() - by.bottom);
  }

  /// What they share.
  friend constexpr BasicRect operator&(const BasicRect& a, const BasicRect& b) {
    return between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                   std::min(a.bottom(), b.bottom()));
  }
  /// The smallest that holds both. An empty one adds nothing.
  friend constexpr BasicRect operator|(const BasicRect& a, const BasicRect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                   std::max(a.bottom(), b.bottom()));
  }
  friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};

/// A rectangle in CSS pixels.
using Rect = BasicRect<double>;
/// A rectangle in whole device pixels.
using PixelRect = BasicRect<int>;

}  // namespace weft::geometry
