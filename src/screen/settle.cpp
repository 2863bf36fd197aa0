#include "settle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scrolling.hpp"
#include "vantage.hpp"

namespace weft::screen {
namespace {

/// Less than this is the error of adding up fractions, and nothing to scroll to.
constexpr double least_overflow = 0.5;

double fixed_margin(layout::Length margin) {
  return margin.unit == layout::Length::Unit::px ? margin.amount : 0;
}

Rect scroll_range(const Box& box, const Extents& inside) {
  const Rect view = box.padding_box();
  const geometry::Edges<double>& padding = box.padding();
  Reach reach =
      inside.held | Reach{inside.flow.left - padding.left, inside.flow.right + padding.right,
                          inside.flow.bottom + padding.bottom};
  if (box.look->positioned()) reach = reach | inside.loose;
  const auto overflow = [](double amount) { return amount < least_overflow ? 0 : amount; };
  const bool leftwards = box.look->layout.right_to_left;
  const double width = overflow(leftwards ? view.x - reach.left : reach.right - view.right());
  return {.x = leftwards ? -width : 0,
          .width = width,
          .height = overflow(reach.bottom - view.bottom())};
}

/// Sets what the box's parent needs to know of it.
void sum_up(Box& box, const Extents& inside) {
  const Look& look = *box.look;
  const Point corner = box.corner();
  const auto outwards = [&](const Rect& rect) {
    return look.warps() ? Warp(box, corner).apply(rect + corner) : rect + corner;
  };

  Extents& extents = box.extents = {};
  extents.absolute_escapes = inside.absolute_escapes && !look.positioned();
  extents.fixed_escapes = inside.fixed_escapes && !look.layout.contains_fixed;
  box.lets_escape = extents.escapes();
  const Rect ink = look.clips() ? box.own_ink() : box.own_ink() | inside.ink;
  box.ink = box.lets_escape ? everywhere : outwards(ink);
  extents.ink = look.escapes ? everywhere : box.ink;

  Reach reach = Reach::of(outwards(box.border_box()));
  if (!look.clips()) {
    reach = reach | (look.positioned() ? inside.held | inside.loose : inside.held).moved(corner);
  }
  if (look.layout.position == layout::Position::fixed) {
    extents.fixed_escapes = true;
  } else if (look.layout.position == layout::Position::absolute) {
    extents.absolute_escapes = look.escapes;
    extents.loose = reach;
  } else {
    const auto& margin = look.layout.margin;
    extents.flow = {box.rect().x - fixed_margin(margin.left),
                    box.rect().right() + fixed_margin(margin.right),
                    box.rect().bottom() + fixed_margin(margin.bottom)};
    extents.held = reach;
    if (!look.positioned()) extents.loose = inside.loose.moved(corner);
  }
}

class Settler {
 public:
  explicit Settler(const Settling& settling) : settling_(settling) {}

  void visit(Box& box, const Vantage& outer) {
    const Vantage inner = outer.within(box);
    if (box.scroll && box.node && box.node->scroll_asked) {
      box.scroll->wanted = {box.node->scroll_left, box.node->scroll_top};
    }
    Extents inside = visit_children(box, inner);
    Rect stale = std::exchange(box.vacated, {});
    const Leaf::Fit fit = box.content ? box.content->fit(box) : Leaf::Fit();
    const Rect whole =
        std::exchange(box.content_changed, false) ? box.content_ink | fit.ink : Rect();
    stale = stale | fit.changed.value_or(whole);
    box.content_ink = fit.ink;
    inside.ink = inside.ink | fit.ink;
    if (!fit.body.empty()) {
      inside.flow = inside.flow | Reach::of(fit.body);
      inside.held = inside.held | Reach::of(fit.body);
    }
    damage(stale + inner.origin(), inner.flow());
    if (std::exchange(box.lost_escaper, false)) settling_.damage(settling_.window);
    if (box.scroll) settle_scroll(box, inside, outer);

    const Rect old_ink = box.ink;
    const bool let_escape = box.lets_escape;
    sum_up(box, inside);
    if (changed_all_over(box)) {
      if (let_escape || box.lets_escape) settling_.damage(settling_.window);
      for (const Rect& ink : {old_ink, box.ink}) {
        damage(ink + outer.origin_for(box), outer.frame_of(box));
      }
    }
    box.touched = false;
  }

 private:
  void damage(const Rect& rect, const Frame& frame) const {
    if (const Rect seen = rect & frame.area; !seen.empty()) settling_.damage(seen);
  }

  Extents visit_children(Box& box, const Vantage& inner) {
    const ChildIndex::Children children = box.children();
    Box* touched = std::exchange(box.first_touched, nullptr);
    bool reindex = std::exchange(box.children_changed, false);
    if (reindex) {
      for (layout::Box* child : children) {
        if (Box::from(*child).touched) visit(Box::from(*child), inner);
      }
    } else {
      for (std::size_t count = 0; touched; touched = touched->next_touched) {
        visit(*touched, inner);
        // An update reads a few dozen entries, and a rebuild reads each once.
        reindex = ++count * 32 > children.size();
        if (!reindex) box.child_index.update(children, touched->index);
      }
    }
    if (reindex) box.child_index.rebuild(children);
    return box.child_index.total(children);
  }

  void settle_scroll(Box& box, const Extents& inside, const Vantage& outer) {
    Scroll& scroll = *box.scroll;
    const Rect range = scroll_range(box, inside);
    scroll.bars_changed |= std::exchange(scroll.range, range) != range;
    scroll.wanted = clamped(scroll.wanted, range);
    const auto snap = [&](double at) { return std::round(at * settling_.scale) / settling_.scale; };
    const Point shown{snap(scroll.wanted.x), snap(scroll.wanted.y)};
    const bool moved = std::exchange(scroll.shown, shown) != shown;
    if (box.node && (moved || box.node->scroll_asked)) settling_.scrolled.push_back(&box);

    const Point corner = outer.corner_of(box);
    if (moved) damage(box.padding_box() + corner, outer.frame_of(box));
    if (std::exchange(scroll.bars_changed, false) && box.look->scrolls()) {
      for (const Axis axis : both_axes) damage(track_of(box, axis) + corner, outer.frame_of(box));
    }
  }

  /// A plain box that only grows or shrinks leaves its children to say what has changed.
  static bool changed_all_over(Box& box) {
    const Look& look = *box.look;
    const Rect now = box.border_box() + box.corner();
    const Rect was = std::exchange(box.settled, now);
    const bool shows_size = look.decorated || look.clips() || look.outline.width > 0;
    return std::exchange(box.restyled, false) || look.warps() || now.x != was.x || now.y != was.y ||
           (shows_size && now != was);
  }

  const Settling& settling_;
};

}  // namespace

void settle(Box& root, const Settling& settling) {
  if (root.touched) Settler(settling).visit(root, Vantage(settling.window));
}

}  // namespace weft::screen
