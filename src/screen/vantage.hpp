#pragma once

#include "box.hpp"

namespace weft::screen {

/// How boxes are scrolled and clipped. An absolute or fixed box is so by its container, which need
/// not be its parent.
struct Frame {
  static constexpr int unclipped = -1;

  Point scrolled;
  Rect area;  ///< what matters of the window, less what is clipped
  int clip = unclipped;
};

/// Where the children of a box stand in its window. Every walk down the boxes carries one.
class Vantage {
 public:
  /// For a window's root, or for the box at this corner as if it were one.
  explicit Vantage(const Rect& area, Point corner = {})
      : corner_(corner), flow_{.area = area}, absolute_(flow_), fixed_(flow_) {}

  const Frame& flow() const { return flow_; }

  const Frame& frame_of(const Box& child) const {
    switch (child.look->layout.position) {
      case layout::Position::absolute: return absolute_;
      case layout::Position::fixed: return fixed_;
      default: return flow_;
    }
  }

  /// The corner of the box that has the children, as those that flow in it see it.
  Point origin() const { return corner_ - flow_.scrolled; }
  Point origin_for(const Box& child) const { return corner_ - frame_of(child).scrolled; }
  Point corner_of(const Box& child) const { return origin_for(child) + child.corner(); }

  /// `clip` names the child's own clip, if it has one.
  Vantage within(const Box& child, int clip = Frame::unclipped) const {
    Vantage inner = *this;
    inner.corner_ = corner_ + child.corner();
    inner.flow_ = frame_of(child);
    if (child.scroll) {
      inner.flow_ = {.scrolled = inner.flow_.scrolled + child.scroll->shown,
                     .area = inner.flow_.area & (child.padding_box() + inner.origin()),
                     .clip = clip};
    }
    if (child.look->positioned()) inner.absolute_ = inner.flow_;
    if (child.look->layout.contains_fixed) inner.fixed_ = inner.flow_;
    return inner;
  }

 private:
  Point corner_;
  Frame flow_;
  Frame absolute_;
  Frame fixed_;
};

}  // namespace weft::screen
