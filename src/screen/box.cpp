#include "box.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <weft/render/display_list.hpp>

namespace weft::screen {
namespace {

Rect turned(const Rect& rect, Point centre, double scale, double radians) {
  const double cos = scale * std::cos(radians);
  const double sin = scale * std::sin(radians);
  const Point middle = Point{rect.x + (rect.width / 2), rect.y + (rect.height / 2)} - centre;
  const double width = (std::abs(cos) * rect.width) + (std::abs(sin) * rect.height);
  const double height = (std::abs(sin) * rect.width) + (std::abs(cos) * rect.height);
  return {.x = centre.x + (cos * middle.x) - (sin * middle.y) - (width / 2),
          .y = centre.y + (sin * middle.x) + (cos * middle.y) - (height / 2),
          .width = width,
          .height = height};
}

}  // namespace

void Box::touch() noexcept {
  for (Box* box = this; box && !std::exchange(box->touched, true); box = box->above()) {
    if (Box* holder = box->above()) box->next_touched = std::exchange(holder->first_touched, box);
  }
}

Rect Box::padding_box() const {
  const auto [top, right, bottom, left] = look->layout.border;
  return border_box().inside({top, right, bottom, left});
}

double Box::radius() const {
  const double shorter = std::min(rect().width, rect().height);
  return std::min(resolve(look->radius, shorter), shorter / 2);
}

Rect Box::own_ink() const {
  Rect all = border_box();
  if (const Shadow& shadow = look->shadow; shadow.color != transparent) {
    all = all | border_box()
                    .moved(shadow.x, shadow.y)
                    .grown(shadow.spread + render::shadow_reach(shadow.blur));
  }
  if (const Outline& outline = look->outline; outline.width > 0) {
    all = all | border_box().grown(outline.offset + outline.width);
  }
  return all;
}

Point Box::corner() const {
  return {.x = rect().x + resolve(look->translate_x, rect().width),
          .y = rect().y + resolve(look->translate_y, rect().height)};
}

Warp::Warp(const Box& box, Point corner)
    : centre(corner + Point{box.rect().width / 2, box.rect().height / 2}),
      scale(std::abs(box.look->scale)),
      radians(std::fmod(box.look->degrees + (box.look->scale < 0 ? 180.0 : 0), 360) *
              std::numbers::pi / 180) {}

Rect Warp::apply(const Rect& rect) const {
  return rect.empty() ? Rect() : turned(rect, centre, scale, radians);
}

Rect Warp::undo(const Rect& rect) const {
  return rect.empty() || scale == 0 ? Rect() : turned(rect, centre, 1 / scale, -radians);
}

}  // namespace weft::screen
