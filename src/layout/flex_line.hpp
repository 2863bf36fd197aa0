#pragma once

#include <span>

#include "item.hpp"

namespace weft::layout {

struct FlexItem : Item {
  explicit FlexItem(const Item& item) : Item(item) {}

  double base = 0;
  Limits main_limits;
  double main = 0;  ///< hypothetical until its line is flexed
  double cross = unknown;
  double ascent = 0;  ///< from its cross-start margin edge to its baseline
  Alignment cross_alignment{};
  bool base_is_definite = false;
  bool minimum_is_pending = false;  ///< its automatic minimum matters only if it shrinks
  bool frozen = false;
};

/// Resolves the flexible lengths of a line: Flexbox, section 9.7. `room` is for the border boxes.
void flex(std::span<FlexItem> line, Axis axis, double room);

}  // namespace weft::layout
