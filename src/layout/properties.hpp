#pragma once

#include "lengths.hpp"

/// What follows from a style alone.
namespace weft::layout {

inline bool is_out_of_flow(const Style& style) {
  return style.display != Display::none && style.position >= Position::absolute;
}

inline bool is_in_flow(const Style& style) {
  return style.display != Display::none && style.position < Position::absolute;
}

inline bool is_scroll_container(const Style& style) {
  return style.overflow_x >= Overflow::hidden || style.overflow_y >= Overflow::hidden;
}

inline bool is_column(const Style& style) {
  return style.flex_direction == FlexDirection::column ||
         style.flex_direction == FlexDirection::column_reverse;
}

inline bool is_reversed(const Style& style) {
  return style.flex_direction >= FlexDirection::row_reverse;
}

inline Length size_of(const Style& style, Axis axis) {
  return axis == Axis::x ? style.width : style.height;
}

inline Length min_size_of(const Style& style, Axis axis) {
  return axis == Axis::x ? style.min_width : style.min_height;
}

inline bool has_percent_height(const Style& style) {
  return is_percent(style.height) || is_percent(style.min_height) || is_percent(style.max_height);
}

inline Length gap_of(const Style& style, Axis axis) {
  return axis == Axis::x ? style.column_gap : style.row_gap;
}

/// `align-self`, or `justify-self` along x, with the parent's default.
inline Alignment self_alignment(const Style& style, const Style& parent, Axis axis) {
  const Alignment own = axis == Axis::x ? style.justify_self : style.align_self;
  if (own != Alignment::normal) return own;
  return axis == Axis::x ? parent.justify_items : parent.align_items;
}

inline geometry::Edges<double> padding_of(const Style& style, double basis) {
  const auto& [top, right, bottom, left] = style.padding;
  return {resolve_spacing(top, basis), resolve_spacing(right, basis),
          resolve_spacing(bottom, basis), resolve_spacing(left, basis)};
}

/// The borders, with the room for scroll bars.
inline geometry::Edges<double> border_of(const Style& style) {
  const auto used = [](float width) { return width > 0 ? snap(width) : 0; };
  const auto& [top, right, bottom, left] = style.border;
  geometry::Edges<double> border{used(top), used(right), used(bottom), used(left)};
  if (style.overflow_x == Overflow::scroll) border.bottom += used(style.scrollbar_width);
  if (style.overflow_y == Overflow::scroll) {
    (style.right_to_left ? border.left : border.right) += used(style.scrollbar_width);
  }
  return border;
}

/// All that lies between the border box and the content box.
inline geometry::Edges<double> frame_of(const Style& style, double padding_basis) {
  const auto padding = padding_of(style, padding_basis);
  const auto border = border_of(style);
  return {padding.top + border.top, padding.right + border.right, padding.bottom + border.bottom,
          padding.left + border.left};
}

}  // namespace weft::layout
