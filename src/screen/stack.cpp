#include "stack.hpp"

#include <algorithm>
#include <span>

#include <weft/base/restore.hpp>

namespace weft::screen {

void Stack::collect_to_paint(Box& root, const Rect& area, const Rect& window) {
  window_ = window;
  collect(root, area);
}

void Stack::collect_to_hit(Box& root, Point point) {
  constexpr double speck = 1.0 / 1024;
  window_.reset();
  collect(root, {point.x, point.y, speck, speck});
}

void Stack::collect(Box& root, const Rect& area) {
  items_.clear();
  clips_.clear();
  lifts_ = 0;
  add_context(root, Vantage(area));
}

void Stack::add(Box& box, const Vantage& outer, Rank rank) {
  if (!box.lets_escape && !(box.ink + outer.origin_for(box)).touches(outer.frame_of(box).area)) {
    return;
  }
  if (box.look->stacks()) {
    add_context(box, outer);
  } else {
    add_parts(box, outer, box.look->positioned() ? Rank{.lift = ++lifts_} : rank);
  }
}

void Stack::add_context(Box& box, const Vantage& outer) {
  const Look& look = *box.look;
  const Rank rank{.z_index = look.z_index.value_or(0), .lift = ++lifts_};
  const Frame& frame = outer.frame_of(box);
  const std::size_t first = items_.size();

  // A layer's items bring their own clips, since some may escape this box's.
  const Rect ink = box.ink + outer.origin_for(box);
  Item layer{Part::layer_start, Frame::unclipped, rank, &box, outer.corner_of(box), ink, ink};
  const bool layered = look.opacity < 1 || look.warps();
  if (look.warps()) {
    layer.clip = frame.clip;
    add_warped(box, outer, layer);
  } else {
    if (layered) items_.push_back(layer);
    add_parts(box, outer, {});
  }

  auto own = std::span(items_).subspan(first + (layered ? 1 : 0));
  if (!own.empty() && own.front().box == &box && own.front().part == Part::face)
    own = own.subspan(1);
  if (!std::ranges::is_sorted(own, {}, &Item::rank)) std::ranges::stable_sort(own, {}, &Item::rank);
  layer.part = Part::layer_end;
  if (layered) items_.push_back(layer);
  for (Item& item : std::span(items_).subspan(first)) item.rank = rank;
}

void Stack::add_warped(Box& box, const Vantage& outer, const Item& start) {
  const Warp warp(box, start.corner);
  const bool whole = window_ && warp.radians != 0;
  const Rect area = warp.undo(start.ink & (whole ? *window_ : outer.frame_of(box).area));
  items_.push_back(start);
  items_.back().area = area;
  const detail::Restore within(window_,
                               window_.transform([&](auto& all) { return warp.undo(all); }));
  add_parts(box, Vantage(area, outer.origin_for(box)), {});
}

void Stack::add_parts(Box& box, const Vantage& outer, Rank rank) {
  const Look& look = *box.look;
  const Frame& frame = outer.frame_of(box);
  const Point corner = outer.corner_of(box);
  const auto add_own = [&](Part part, Rank at) {
    const Rect ink = box.own_ink() + corner;
    if (ink.touches(frame.area))
      items_.push_back({part, frame.clip, at, &box, corner, frame.area, ink});
  };

  if (look.decorated || !window_) add_own(Part::face, rank);
  const int clip = static_cast<int>(clips_.size());
  if (box.scroll) clips_.push_back({frame.clip, &box, corner});
  const Vantage inner = outer.within(box, clip);
  const Frame& flow = inner.flow();
  if (const Rect ink = box.content_ink + inner.origin(); ink.touches(flow.area)) {
    items_.push_back({Part::content, flow.clip, rank, &box, inner.origin(), flow.area, ink});
  }
  box.child_index.visit(box.children(), flow.area - inner.origin(),
                        [&](Box& child) { add(child, inner, rank); });
  if (look.outline.width > 0) add_own(Part::outline, {.lift = rank.lift, .outline = true});
  if (look.scrolls()) add_own(Part::bars, {.lift = ++lifts_});
}

}  // namespace weft::screen
