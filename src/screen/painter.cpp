#include "painter.hpp"

#include <cmath>

#include "decoration.hpp"
#include "scrolling.hpp"

namespace weft::screen {
namespace {

render::Transform rotation(Point centre, double radians) {
  const double cos = std::cos(radians);
  const double sin = std::sin(radians);
  return {float(cos),
          float(sin),
          float(-sin),
          float(cos),
          float(centre.x - (cos * centre.x) + (sin * centre.y)),
          float(centre.y - (sin * centre.x) - (cos * centre.y))};
}

/// Paints the items of one layer.
class Painter {
 public:
  using Position = std::vector<Stack::Item>::const_iterator;

  Painter(const Stack& stack, const Canvas& canvas) : stack_(stack), canvas_(canvas) {}

  /// Stops at the layer's end, and returns that.
  Position paint_from(Position item) {
    for (; item != stack_.items().end() && item->part != Stack::Part::layer_end; ++item) {
      // A round corner blends all that was painted under it as one. Which items come together
      // depends on the area, so each that meets a corner has the clip to itself.
      const bool rounded = meets_corner(*item);
      if (rounded) use_clip(Frame::unclipped);
      use_clip(item->clip, rounded);
      if (item->part == Stack::Part::layer_start) {
        item = paint_layer(item);
      } else {
        paint_part(*item);
      }
      if (rounded) use_clip(Frame::unclipped);
    }
    use_clip(Frame::unclipped);
    return item;
  }

 private:
  void paint_part(const Stack::Item& item) {
    const Box& box = *item.box;
    const Rect rect = box.border_box() + item.corner;
    switch (item.part) {
      case Stack::Part::face:
        paint_shadow(canvas_, *box.look, rect, box.radius());
        paint_face(canvas_, *box.look, rect, box.radius());
        break;
      case Stack::Part::content: box.content->paint(canvas_, box, item.corner); break;
      case Stack::Part::outline: paint_outline(canvas_, *box.look, rect, box.radius()); break;
      default: paint_scroll_bars(canvas_, box, item.corner); break;
    }
  }

  /// Scaling changes how its items are drawn, so they stay sharp. Only rotation moves pixels.
  Position paint_layer(Position start) {
    const Look& look = *start->box->look;
    const Warp warp(*start->box, start->corner);
    const Point centre = canvas_.to_device(warp.centre);
    Canvas inner = canvas_;
    if (look.warps()) {
      inner.scale *= warp.scale;
      inner.offset = centre - Point{warp.centre.x * inner.scale, warp.centre.y * inner.scale};
    }
    const bool rotated = warp.radians != 0;
    inner.visible = rotated ? inner.cover(start->area) : inner.cover(start->area) & inner.visible;

    const bool apart = rotated || look.opacity < 1;
    if (apart) {
      canvas_.list.push_layer(inner.visible, look.opacity,
                              rotated ? rotation(centre, warp.radians) : render::Transform());
    }
    const auto end = Painter(stack_, inner).paint_from(start + 1);
    if (apart) canvas_.list.pop_layer();
    return end;
  }

  render::RoundedRect shape_of(int clip) const {
    const auto& [outer, box, corner] = stack_.clip(clip);
    return inside_border(canvas_, *box->look, box->border_box() + corner, box->radius());
  }

  bool meets_corner(const Stack::Item& item) const {
    for (int clip = item.clip; clip != Frame::unclipped; clip = stack_.clip(clip).outer) {
      if (stack_.clip(clip).box->look->radius.amount == 0) continue;
      const auto [rect, radius] = shape_of(clip);
      const PixelRect ink = canvas_.cover(item.ink);
      const bool at_side = ink.x < rect.x + radius || ink.right() > rect.right() - radius;
      const bool at_end = ink.y < rect.y + radius || ink.bottom() > rect.bottom() - radius;
      if (at_side && at_end) return true;
    }
    return false;
  }

  /// A clip has a higher index than those around it.
  void use_clip(int wanted, bool rounded = false) {
    for (; clip_ > wanted; clip_ = stack_.clip(clip_).outer) canvas_.list.pop_clip();
    if (clip_ == wanted) return;
    use_clip(stack_.clip(wanted).outer, rounded);
    const render::RoundedRect shape = shape_of(wanted);
    canvas_.list.push_clip({shape.rect, rounded ? shape.radius : 0});
    clip_ = wanted;
  }

  const Stack& stack_;
  Canvas canvas_;
  int clip_ = Frame::unclipped;
};

}  // namespace

void paint(const Stack& stack, const Canvas& canvas) {
  Painter(stack, canvas).paint_from(stack.items().begin());
}

}  // namespace weft::screen
