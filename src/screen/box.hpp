#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <weft/document/node.hpp>
#include <weft/layout/box.hpp>

#include "extents.hpp"
#include "leaf.hpp"
#include "look.hpp"
#include "stylist.hpp"

namespace weft::screen {

enum class Axis : std::uint8_t { horizontal, vertical };

/// The state of a box that clips.
struct Scroll {
  Point wanted;  ///< exact, so that the smallest steps of a touchpad add up
  Point shown;   ///< on a device pixel, so that nothing shimmers
  Rect range;    ///< the offsets that it can have, edges included
  std::optional<Axis> lit_bar;
  bool bars_changed = false;
};

/// An element as the screen has it, or an anonymous box around text. An inline element's has a look
/// and no place: its paragraph shows it.
struct Box : layout::Box {
  static Box& from(layout::Box& box) { return static_cast<Box&>(box); }
  /// Null if the element is not shown.
  static Box* of(const document::Node& element) { return static_cast<Box*>(element.box); }
  Box* above() const { return static_cast<Box*>(parent()); }
  Box& root() { return above() ? above()->root() : *this; }

  /// Has the next `settle` visit it.
  void touch() noexcept;

  // Each of these is from its own corner.
  Rect border_box() const { return {.width = rect().width, .height = rect().height}; }
  Rect padding_box() const;
  Rect content_box() const { return padding_box().inside(padding()); }
  double radius() const;
  /// Its border box, shadow and outline.
  Rect own_ink() const;

  /// From its parent's corner, once translated.
  Point corner() const;
  Point scrolled() const { return scroll ? scroll->shown : Point(); }

  const document::Node* node = nullptr;  ///< null if anonymous or released
  std::shared_ptr<const Look> look;
  std::shared_ptr<const Look> laid_out_by;  ///< an earlier one, if only paint has changed since
  std::unique_ptr<Leaf> content;
  std::unique_ptr<Scroll> scroll;
  std::vector<std::unique_ptr<Box>> anonymous;
  States states = 0;

  // The builder's.
  std::uint8_t chores = 0;
  bool in_text = false;   ///< it is inline or hidden, and so is no box's child
  bool lines_up = false;  ///< see `Recipe`
  std::uint32_t slot = 0;
  Box* next_chore = nullptr;

  // What has happened since the last `settle`.
  bool touched = false;
  bool restyled = false;
  bool content_changed = false;
  bool children_changed = false;  ///< and so the list of touched children is not to be trusted
  bool lost_escaper = false;
  Box* first_touched = nullptr;
  Box* next_touched = nullptr;
  Rect vacated;  ///< more to repaint, which scrolls with the content

  // What the last `settle` found.
  std::uint32_t index = 0;   ///< among its parent's children
  Rect settled;              ///< its translated border box, from its parent's corner
  Rect ink;                  ///< of it and all that it holds, from its parent's corner
  bool lets_escape = false;  ///< whether something in it escapes a box above it
  Rect content_ink;
  Extents extents;
  ChildIndex child_index;
};

/// A box's scaling and rotation.
struct Warp {
  /// `corner` is the box's.
  Warp(const Box& box, Point corner);

  /// The smallest upright rectangle that holds the result.
  Rect apply(const Rect& rect) const;
  Rect undo(const Rect& rect) const;

  Point centre;
  double scale;  ///< not negative
  double radians;
};

}  // namespace weft::screen
