#pragma once

#include <vector>

#include <weft/base/function.hpp>

#include "box.hpp"

namespace weft::screen {

struct Settling {
  Rect window;
  double scale = 1;
  /// Is given each part of the window that may now look different.
  FunctionRef<void(const Rect&)> damage;
  /// Gains each box whose element must be told its scroll offset.
  std::vector<Box*>& scrolled;
};

/// After layout, visits the touched boxes and no others: fits their content, and works out their
/// extents, their scroll ranges and what to repaint.
void settle(Box& root, const Settling& settling);

}  // namespace weft::screen
