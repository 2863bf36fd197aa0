#pragma once

#include <optional>

#include "box.hpp"
#include "stack.hpp"

/// From points to elements, and back.
namespace weft::screen {

struct Hit {
  const document::Node* element = nullptr;
  Box* box = nullptr;       ///< the element's, or that of the paragraph that it is in
  std::optional<Axis> bar;  ///< if it is on one of the box's scroll bars
};

/// Nothing is hit outside the root. The stack is only for its memory.
Hit hit_test(Box& root, Point point, Stack& stack);

struct Whereabouts {
  Box* box;   ///< the element's, or that of the paragraph that it is in
  Rect rect;  ///< from that box's corner
};

/// Nothing for an element that is hidden. It may still be outside every window.
std::optional<Whereabouts> whereabouts_of(const document::Node& element);

}  // namespace weft::screen
