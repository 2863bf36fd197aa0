#include <algorithm>
#include <cmath>

#include <weft/services/timers.hpp>
#include <weft/widgets/layer.hpp>

#include "drag_session.hpp"

namespace weft::detail {
namespace {

/// How near to an edge a drag scrolls, on either side of it, in pixels.
constexpr double edge_scroll_reach = 40;
constexpr double edge_scroll_step = 14;
constexpr int edge_scroll_period_ms = 16;

/// Pixels to scroll in each period, along one axis. It is fastest at the edge and beyond.
double edge_scroll_speed(double at, double start, double end) {
  const double reach = std::min(edge_scroll_reach, (end - start) / 4);
  const auto pull = [reach](double distance) {
    return std::ceil(std::clamp(1 - distance / reach, 0.0, 1.0) * edge_scroll_step);
  };
  return pull(end - at) - pull(at - start);
}

}  // namespace

void scroll_near_edges(const DragSession* session, Box area) {
  using geometry::Point;
  struct Offsets {
    Point reported, asked;
  };
  Offsets* offsets = &keep(Offsets());
  const ElementRef element = element_ref();
  const auto bounds = ui::bounds_of(area, session->by_pointer);

  const auto velocity = memo([=] {
    if (!bounds() || bounds()->empty()) return Point();
    const geometry::Rect box = *bounds();
    const Point at = session->pointer();
    // Past a side, the pointer is over a neighbour, and is not asking for more of this box.
    const bool level = at.y >= box.y && at.y < box.bottom();
    const bool plumb = at.x >= box.x && at.x < box.right();
    if (!box.grown(edge_scroll_reach).contains(at)) return Point();
    return Point{level ? edge_scroll_speed(at.x, box.x, box.right()) : 0,
                 plumb ? edge_scroll_speed(at.y, box.y, box.bottom()) : 0};
  });
  const auto heading = memo([=] {
    return Point{std::clamp(velocity().x, -1.0, 1.0), std::clamp(velocity().y, -1.0, 1.0)};
  });
  effect([=] {
    if (heading() == Point()) return;
    // What was asked for earlier may be far past the end.
    offsets->asked = offsets->reported;
    every(edge_scroll_period_ms, [=] {
      offsets->asked = offsets->asked + velocity();
      element.scroll_to(offsets->asked.x, offsets->asked.y);
    });
  });
  area.ref(element).on(events::scroll, [=](const ScrollEvent& now) {
    offsets->asked = offsets->reported = {now.left, now.top};
  });
}

}  // namespace weft::detail
