#include "locate.hpp"

#include <ranges>

#include "prose.hpp"
#include "scrolling.hpp"

namespace weft::screen {
namespace {

bool is_within_corners(const Box& box, Point point) {
  const double radius = box.radius();
  const Point from_core = point - clamped(point, box.border_box().grown(-radius));
  return (from_core.x * from_core.x) + (from_core.y * from_core.y) <= radius * radius;
}

Hit hit_of(const Stack::Item& item) {
  Box& box = *item.box;
  const Point point = Point{item.area.x, item.area.y} - item.corner;
  if (item.part == Stack::Part::content) {
    auto* prose = box.content->as<Prose>();
    const Box* element = prose ? prose->inline_at(box, point) : nullptr;
    return {.element = element ? element->node : nullptr, .box = &box};
  }
  if (box.look->heritage.ignores_pointer) return {};
  if (item.part == Stack::Part::bars) {
    for (const Axis axis : both_axes) {
      if (thumb_of(box, axis) && track_of(box, axis).contains(point)) return {box.node, &box, axis};
    }
  }
  if (item.part != Stack::Part::face || !box.border_box().contains(point)) return {};
  if (!is_within_corners(box, point)) return {};
  return {.element = box.node ? box.node : box.above()->node, .box = &box};
}

std::optional<Whereabouts> find_in_text(Box& box, const Box& element) {
  auto* prose = box.content ? box.content->as<Prose>() : nullptr;
  const auto bounds = prose ? prose->bounds_of(box, element) : std::nullopt;
  return bounds.transform(
      [&](const Rect& rect) { return Whereabouts{&box, rect - box.scrolled()}; });
}

}  // namespace

Hit hit_test(Box& root, Point point, Stack& stack) {
  if (!root.border_box().contains(point)) return {};
  stack.collect_to_hit(root, point);
  for (const Stack::Item& item : std::views::reverse(stack.items())) {
    if (const Hit hit = hit_of(item); hit.element) return hit;
  }
  return {.element = root.node, .box = &root};
}

std::optional<Whereabouts> whereabouts_of(const document::Node& element) {
  if (element.svg && element.tag != "svg" && element.parent) return whereabouts_of(*element.parent);
  Box* box = Box::of(element);
  if (!box) return std::nullopt;
  if (!box->in_text) return Whereabouts{box, box->border_box()};

  Box* holder = box;
  while (holder && holder->in_text) {
    holder = holder->node->parent ? Box::of(*holder->node->parent) : nullptr;
  }
  if (!holder) return std::nullopt;
  for (const auto& wrapper : holder->anonymous) {
    if (const auto found = find_in_text(*wrapper, *box)) return found;
  }
  return find_in_text(*holder, *box);
}

}  // namespace weft::screen
