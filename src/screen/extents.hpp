#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/base/geometry.hpp>
#include <weft/layout/box.hpp>

namespace weft::screen {

using geometry::PixelRect;
using geometry::Point;
using geometry::Rect;

inline constexpr double far_away = 1e15;
inline constexpr Rect everywhere = Rect::between(-far_away, -far_away, far_away, far_away);

inline Rect operator+(const Rect& rect, Point by) { return rect.moved(by.x, by.y); }
inline Rect operator-(const Rect& rect, Point by) { return rect.moved(-by.x, -by.y); }

/// How far something sticks out, in the three directions that can be scrolled to.
struct Reach {
  double left = far_away;
  double right = -far_away;
  double bottom = -far_away;

  static Reach of(const Rect& rect) { return {rect.x, rect.right(), rect.bottom()}; }
  Reach moved(Point by) const { return {left + by.x, right + by.x, bottom + by.y}; }

  friend Reach operator|(const Reach& a, const Reach& b) {
    return {std::min(a.left, b.left), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
  }
};

/// What a parent needs to know of some of its children and all that they hold, from its corner.
struct Extents {
  Rect ink;     ///< all that can be painted or hit
  Reach flow;   ///< the children's margin boxes, which the parent's padding follows
  Reach held;   ///< the border boxes that scroll with the parent's content
  Reach loose;  ///< those of absolute boxes whose container is not yet reached
  // Where either is set, `ink` is everywhere.
  bool absolute_escapes = false;
  bool fixed_escapes = false;

  bool escapes() const { return absolute_escapes || fixed_escapes; }

  void add(const Extents& other) {
    ink = ink | other.ink;
    flow = flow | other.flow;
    held = held | other.held;
    loose = loose | other.loose;
    absolute_escapes |= other.absolute_escapes;
    fixed_escapes |= other.fixed_escapes;
  }
};

struct Box;

/// The extents of a box's children, in groups of groups, so that a change to one child or a search
/// of one area costs about the same however many there are.
class ChildIndex {
 public:
  using Children = std::span<layout::Box* const>;

  void rebuild(Children children);
  void update(Children children, std::size_t changed);

  Extents total(Children children) const;
  /// Visits, in order, the children whose ink touches the area, and those that escape it.
  void visit(Children children, const Rect& area, FunctionRef<void(Box&)> action) const;

 private:
  // Level 0 is the children themselves. Each above it has an entry for each group of the one below.
  std::size_t count(Children children, std::size_t level) const;
  const Extents& at(Children children, std::size_t level, std::size_t index) const;
  Extents sum(Children children, std::size_t level, std::size_t group) const;
  void visit(Children children, std::size_t level, std::size_t group, const Rect& area,
             FunctionRef<void(Box&)> action) const;

  std::vector<std::vector<Extents>> levels_;
};

}  // namespace weft::screen
