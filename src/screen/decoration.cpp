#include "decoration.hpp"

#include <algorithm>

namespace weft::screen {
namespace {

bool shows(render::Rgba color) { return (color & 0xff) != 0; }

geometry::Edges<float> border_widths(const Canvas& canvas, const Look& look) {
  const auto [top, right, bottom, left] = look.layout.border;
  return {canvas.stroke(top), canvas.stroke(right), canvas.stroke(bottom), canvas.stroke(left)};
}

/// A square corner stays square.
render::RoundedRect swollen(render::RoundedRect shape, float by) {
  return {shape.rect.grown(by), shape.radius > 0 ? std::max(shape.radius + by, 0.F) : 0};
}

}  // namespace

void paint_shadow(Canvas& canvas, const Look& look, const Rect& rect, double radius) {
  const Shadow& shadow = look.shadow;
  if (!shows(canvas.pick(shadow.color))) return;
  const auto scale = static_cast<float>(canvas.scale);
  const render::RoundedRect shape = canvas.snap(rect.moved(shadow.x, shadow.y), radius);
  canvas.list.shadow(swollen(shape, shadow.spread * scale), shadow.blur * scale,
                     canvas.pick(shadow.color), canvas.snap(rect, radius));
}

void paint_face(Canvas& canvas, const Look& look, const Rect& rect, double radius) {
  const render::RoundedRect shape = canvas.snap(rect, radius);
  if (shows(canvas.pick(look.background))) canvas.list.fill(shape, canvas.pick(look.background));
  if (const auto& gradient = look.gradient) {
    canvas.list.fill(shape, render::Gradient{gradient->degrees, canvas.pick(gradient->from),
                                             canvas.pick(gradient->to)});
  }
  if (look.layout.border != geometry::Edges<float>() && shows(canvas.pick(look.border_color))) {
    canvas.list.border(shape, border_widths(canvas, look), canvas.pick(look.border_color));
  }
}

void paint_outline(Canvas& canvas, const Look& look, const Rect& rect, double radius) {
  const Outline& outline = look.outline;
  if (outline.width == 0 || !shows(canvas.pick(outline.color))) return;
  const float width = canvas.stroke(outline.width);
  const auto offset = static_cast<float>(std::trunc(outline.offset * canvas.scale));
  canvas.list.border(swollen(canvas.snap(rect, radius), offset + width),
                     {width, width, width, width}, canvas.pick(outline.color));
}

render::RoundedRect inside_border(const Canvas& canvas, const Look& look, const Rect& rect,
                                  double radius) {
  const render::RoundedRect outer = canvas.snap(rect, radius);
  const geometry::Edges<float> widths = border_widths(canvas, look);
  const float widest = std::max({widths.top, widths.right, widths.bottom, widths.left});
  return {outer.rect.inside(widths), std::max(outer.radius - widest, 0.F)};
}

}  // namespace weft::screen
