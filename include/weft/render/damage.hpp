#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <weft/base/geometry.hpp>

namespace weft::render {

/// What must be painted again: a few disjoint rectangles that cover all that was added.
class Damage {
 public:
  static constexpr std::size_t max_rects = 8;

  /// Whatever is beyond `max_coordinate` is dropped, since nothing is painted there.
  void add(geometry::PixelRect rect);
  void clear() { count_ = 0; }

  bool empty() const { return count_ == 0; }
  std::span<const geometry::PixelRect> rects() const { return {rects_.data(), count_}; }

 private:
  geometry::PixelRect* partner_for(geometry::PixelRect rect);

  std::array<geometry::PixelRect, max_rects> rects_;
  std::size_t count_ = 0;
};

}  // namespace weft::render
