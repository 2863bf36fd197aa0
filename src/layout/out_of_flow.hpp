#pragma once

#include "pass.hpp"

namespace weft::layout {

struct Placement {
  geometry::Rect rect;
  Question question;
};

/// Sizes and places an absolute or fixed box: CSS Positioned Layout 3, sections 3.5 and 4. All
/// rectangles are from its parent's corner; `right_to_left` is the containing block's direction.
Placement place_out_of_flow(Pass& pass, Box& box, const Style& parent,
                            const geometry::Rect& static_area,
                            const geometry::Rect& containing_block, bool right_to_left);

}  // namespace weft::layout
