#pragma once

#include "canvas.hpp"
#include "look.hpp"

/// What a look paints around a border box, which is given in the window.
namespace weft::screen {

void paint_shadow(Canvas& canvas, const Look& look, const Rect& rect, double radius);
/// The background and the border.
void paint_face(Canvas& canvas, const Look& look, const Rect& rect, double radius);
void paint_outline(Canvas& canvas, const Look& look, const Rect& rect, double radius);

/// The padding box, as it is inside the border that `paint_face` draws.
render::RoundedRect inside_border(const Canvas& canvas, const Look& look, const Rect& rect,
                                  double radius);

}  // namespace weft::screen
