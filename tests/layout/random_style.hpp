#pragma once

#include <random>

#include "tree.hpp"

namespace weft::layout {

/// Makes styles in which every property is sometimes set.
class RandomStyles {
 public:
  /// Lengths and factors are drawn from `amounts`.
  RandomStyles(unsigned seed, std::vector<float> amounts)
      : engine_(seed), amounts_(std::move(amounts)) {}

  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  bool one_in(std::size_t count) { return below(count) == 0; }

  Words words() {
    const auto kind = one_in(5) ? up_to(Content::Kind::image) : Content::Kind::text;
    return {below(6), amount() + 5, kind, kind == Content::Kind::image ? amount() / 20 : 0};
  }

  Style style() {
    Style style;
    style.display = one_in(25) ? Display::none : static_cast<Display>(1 + below(3));
    if (one_in(3)) style.position = up_to(Position::fixed);
    style.border_box = one_in(2);
    style.right_to_left = one_in(5);
    if (one_in(6)) style.overflow_y = up_to(Overflow::scroll);
    if (one_in(10)) style.aspect_ratio = amount() / 20;
    style.scrollbar_width = amount();
    set_lengths(style);
    for (Alignment* alignment :
         {&style.align_items, &style.align_self, &style.align_content, &style.justify_items,
          &style.justify_self, &style.justify_content}) {
      if (one_in(6)) *alignment = one_in(4) ? Alignment::baseline : up_to(Alignment::safe_center);
    }
    style.flex_direction = up_to(FlexDirection::column_reverse);
    if (one_in(3)) style.flex_wrap = up_to(FlexWrap::wrap_reverse);
    if (one_in(3)) style.flex_grow = amount();
    if (one_in(3)) style.flex_shrink = amount();
    set_grid(style);
    return style;
  }

 private:
  template <class Enum>
  Enum up_to(Enum last) {
    return static_cast<Enum>(below(static_cast<std::size_t>(last) + 1));
  }

  float amount() { return amounts_[below(amounts_.size())]; }

  Length length() {
    return {amount(), one_in(2) ? Length::Unit::px : up_to(Length::Unit::fit_content)};
  }

  Track track() { return {length(), length(), one_in(8)}; }

  void set_lengths(Style& style) {
    for (Length* size : {&style.width, &style.height}) {
      if (one_in(3)) *size = length();
    }
    for (Length* rare : {&style.min_width, &style.min_height, &style.max_width, &style.max_height,
                         &style.flex_basis, &style.row_gap, &style.column_gap}) {
      if (one_in(8)) *rare = length();
    }
    for (auto* edges : {&style.inset, &style.margin, &style.padding}) {
      for (Length* edge : {&edges->top, &edges->right, &edges->bottom, &edges->left}) {
        if (one_in(6)) *edge = length();
      }
    }
    if (one_in(8)) style.border = {amount(), amount(), amount(), amount()};
  }

  void set_grid(Style& style) {
    for (Tracks* tracks : {&style.template_rows, &style.template_columns}) {
      while (one_in(2)) tracks->listed.push_back(track());
      if (one_in(10)) tracks->repeated = {{px(amount() + 20), length()}};
      tracks->auto_fit = one_in(2);
    }
    if (one_in(6)) style.auto_rows = {track(), track()};
    style.auto_flow = up_to(GridFlow::column_dense);
    for (GridLine* end :
         {&style.row_start, &style.row_end, &style.column_start, &style.column_end}) {
      if (one_in(6)) *end = {.line = below(7) - 3, .span = below(3)};
    }
  }

  std::mt19937 engine_;
  std::vector<float> amounts_;
};

}  // namespace weft::layout
