#pragma once

#include "canvas.hpp"
#include "stack.hpp"

namespace weft::screen {

/// Adds a stack's items to the canvas's display list.
void paint(const Stack& stack, const Canvas& canvas);

}  // namespace weft::screen
