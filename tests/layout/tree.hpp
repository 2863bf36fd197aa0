#pragma once

#include <cmath>
#include <deque>
#include <ostream>
#include <vector>

#include <weft/layout/box.hpp>

namespace weft::geometry {

inline void PrintTo(const Rect& rect, std::ostream* out) {
  *out << rect.width << 'x' << rect.height << " at " << rect.x << ',' << rect.y;
}

}  // namespace weft::geometry

namespace weft::layout {

/// Words of one width, on lines 10 high.
struct Words final : Content {
  Words(int words, double each, Kind sort = Kind::text, double proportion = 0)
      : count(words), width(each), nature(sort), ratio(proportion) {}

  Kind kind() override { return nature; }
  double natural_ratio() override { return ratio; }
  double min_content_width() override { return measured(width); }
  double max_content_width() override { return measured(count * width); }
  Extent extent_at(double room) override {
    const double per_line = std::max(1.0, std::floor(room / width));
    return {.height = measured(10 * std::ceil(count / per_line)), .baseline = 8};
  }

  double measured(double length) {
    ++measurements;
    return length;
  }

  int count;
  double width;
  Kind nature;
  double ratio;
  int measurements = 0;
};

/// Owns boxes, and what they point at.
class Tree {
 public:
  const Style& keep(Style style) { return styles_.emplace_back(std::move(style)); }
  Words& keep(const Words& words) { return contents_.emplace_back(words); }

  Box* sharing(const Style& style, const std::vector<Box*>& children = {}) {
    Box& made = boxes_.emplace_back();
    made.set_style(style);
    made.set_children(children);
    return &made;
  }

  Box* box(Style style, const std::vector<Box*>& children = {}) {
    return sharing(keep(std::move(style)), children);
  }

  Box* leaf(const Words& words) {
    Box& made = boxes_.emplace_back();
    made.set_content(&keep(words));
    return &made;
  }

  Box* leaf(const Words& words, Style style) {
    Box* made = leaf(words);
    made->set_style(keep(std::move(style)));
    return made;
  }

 private:
  std::deque<Style> styles_;
  std::deque<Words> contents_;
  std::deque<Box> boxes_;
};

inline std::size_t update(Box* root, geometry::Size viewport = {400, 300}) {
  return lay_out(*root, viewport, [](Box&) {});
}

inline const Style flex_row{.display = Display::flex};
inline const Style flex_column{.display = Display::flex, .flex_direction = FlexDirection::column};

}  // namespace weft::layout
