#include "scrolling.hpp"

#include <algorithm>
#include <utility>

#include <weft/view/protocol.hpp>

namespace weft::screen {
namespace {

// Chromium's steps.
constexpr double arrow_step = 40;
constexpr double page_share = 0.875;

constexpr double track_width = 12;
constexpr double thumb_inset = 3;
constexpr double shortest_thumb = 32;
constexpr Color thumb_color = light_dark(rgb(0x000000, 0.3), rgb(0xffffff, 0.3));
constexpr Color lit_thumb_color = light_dark(rgb(0x000000, 0.55), rgb(0xffffff, 0.55));

bool scroll_to(Box& box, Point offset) {
  offset = clamped(offset, box.scroll->range);
  if (std::exchange(box.scroll->wanted, offset) == offset) return false;
  box.touch();
  return true;
}

/// CSS's "nearest": the offset at which the least movement shows as much of a span as can be shown.
double nearest(double offset, double view, double start, double size) {
  const double to_start = start;
  const double to_end = start + size - view;
  return std::clamp(offset, std::min(to_start, to_end), std::max(to_start, to_end));
}

/// A bar's measures along its own axis.
struct Bar {
  Bar(const Box& box, Axis axis) {
    const Rect track = track_of(box, axis);
    const Rect& range = box.scroll->range;
    const bool vertical = axis == Axis::vertical;
    const double length = vertical ? track.height : track.width;
    start = vertical ? track.y : track.x;
    least = vertical ? range.y : range.x;
    travel = vertical ? range.height : range.width;
    thumb = std::min(std::max(length * length / (length + travel), shortest_thumb), length / 1.25);
    play = length - thumb;
  }

  double start;
  double least;   ///< scroll offset
  double travel;  ///< of the content
  double thumb;
  double play;  ///< of the thumb
};

}  // namespace

Point clamped(Point offset, const Rect& range) {
  return {.x = std::clamp(offset.x, range.x, range.right()),
          .y = std::clamp(offset.y, range.y, range.bottom())};
}

Rect climb(const Box& box, Rect rect, FunctionRef<void(Box&, Rect&)> at_scroller) {
  bool absolute = false;
  bool fixed = false;
  for (const Box* at = &box; Box* holder = at->above(); at = holder) {
    rect = rect + at->corner();
    if (at->look->warps()) rect = Warp(*at, at->corner()).apply(rect);
    const layout::Position position = at->look->layout.position;
    absolute = (absolute || position == layout::Position::absolute) && !holder->look->positioned();
    fixed = (fixed || position == layout::Position::fixed) && !holder->look->layout.contains_fixed;
    if (!holder->scroll || absolute || fixed) continue;
    at_scroller(*holder, rect);
    rect = rect - holder->scroll->shown;
  }
  return rect;
}

Rect in_window(const Box& box, const Rect& rect) {
  return climb(box, rect, [](Box& /*scroller*/, Rect& /*rect*/) {});
}

void scroll_from(Box& box, FunctionRef<Point(const Box& scroller)> distance) {
  bool done = false;
  const auto try_to_scroll = [&](Box& scroller, const Rect& /*rect*/) {
    if (done || !scroller.look->scrolls()) return;
    done = scroll_to(scroller, scroller.scroll->wanted + distance(scroller));
  };
  try_to_scroll(box, {});
  climb(box, {}, try_to_scroll);
  // The window does not move a fixed box, but is still around it.
  try_to_scroll(box.root(), {});
}

void scroll_by_key(Box& from, std::string_view key, std::uint32_t modifiers) {
  if ((modifiers & (protocol::alt_key | protocol::meta_key)) != 0) return;
  if (key == " ") key = (modifiers & protocol::shift_key) != 0 ? "PageUp" : "PageDown";
  scroll_from(from, [&](const Box& scroller) -> Point {
    const double page = scroller.padding_box().height * page_share;
    if (key == "Home" || key == "End") return {.y = key == "End" ? far_away : -far_away};
    if (key == "PageUp" || key == "PageDown") return {.y = key == "PageDown" ? page : -page};
    if (key == "ArrowUp" || key == "ArrowDown")
      return {.y = key == "ArrowDown" ? arrow_step : -arrow_step};
    if (key == "ArrowLeft" || key == "ArrowRight")
      return {.x = key == "ArrowRight" ? arrow_step : -arrow_step};
    return {};
  });
}

void reveal(const Box& box, const Rect& rect) {
  climb(box, rect, [](Box& scroller, Rect& wanted) {
    const Rect view = scroller.padding_box();
    const Scroll& scroll = *scroller.scroll;
    scroll_to(scroller, {nearest(scroll.wanted.x, view.width, wanted.x - view.x, wanted.width),
                         nearest(scroll.wanted.y, view.height, wanted.y - view.y, wanted.height)});
    wanted = wanted - (scroll.wanted - scroll.shown);
  });
}

Rect track_of(const Box& box, Axis axis) {
  const Rect view = box.padding_box();
  // The ends keep clear of round corners.
  const double end = box.radius() / 2;
  if (axis == Axis::horizontal) {
    return view & Rect::between(view.x + end, view.bottom() - track_width, view.right() - end,
                                view.bottom());
  }
  const double left = box.look->layout.right_to_left ? view.x : view.right() - track_width;
  return view & Rect::between(left, view.y + end, left + track_width, view.bottom() - end);
}

std::optional<Rect> thumb_of(const Box& box, Axis axis) {
  if (!box.look->scrolls()) return std::nullopt;
  const Bar bar(box, axis);
  if (bar.travel == 0 || track_of(box, axis).empty()) return std::nullopt;
  const bool vertical = axis == Axis::vertical;
  const double offset = vertical ? box.scroll->shown.y : box.scroll->shown.x;
  Rect thumb = track_of(box, axis);
  (vertical ? thumb.y : thumb.x) +=
      bar.play * std::clamp((offset - bar.least) / bar.travel, 0.0, 1.0);
  (vertical ? thumb.height : thumb.width) = bar.thumb;
  return thumb;
}

void move_thumb(Box& box, Axis axis, Point start) {
  if (!thumb_of(box, axis)) return;
  const Bar bar(box, axis);
  const auto along = axis == Axis::vertical ? &Point::y : &Point::x;
  Point offset = box.scroll->wanted;
  offset.*along = bar.least + (bar.travel * (start.*along - bar.start) / bar.play);
  scroll_to(box, offset);
}

void paint_scroll_bars(Canvas& canvas, const Box& box, Point corner) {
  for (const Axis axis : both_axes) {
    if (const auto thumb = thumb_of(box, axis)) {
      canvas.list.fill(canvas.snap(thumb->grown(-thumb_inset) + corner, track_width),
                       canvas.pick(box.scroll->lit_bar == axis ? lit_thumb_color : thumb_color));
    }
  }
}

}  // namespace weft::screen
