#include <algorithm>
#include <cmath>

#include <weft/widgets/popup.hpp>

namespace weft::ui {
namespace {

constexpr double popup_window_margin = 8;
/// Sooner than be made shorter than this, a popup covers its anchor.
constexpr double popup_least_height = 96;

/// The window, less its margin, and the anchor, along one axis.
struct PopupAxis {
  PopupAxis(double window, double anchor_from, double anchor_size)
      : start(std::min(popup_window_margin, window / 2)),
        end(window - start),
        anchor_start(anchor_from),
        anchor_end(anchor_from + anchor_size) {}

  double length() const { return end - start; }
  /// On a whole pixel where it can be, so that text stays sharp.
  double kept_inside(double at, double size) const {
    return std::max(start, std::min(std::round(at), std::floor(end - size)));
  }

  double start, end, anchor_start, anchor_end;
};

struct PopupSpan {
  double at, least, most;
};

PopupSpan span_beside(const PopupAxis& axis, double size, double gap, bool after, double least) {
  const double room_after = axis.end - axis.anchor_end - gap;
  const double room_before = axis.anchor_start - gap - axis.start;
  const auto room = [&](bool side) { return side ? room_after : room_before; };
  // One that just fills its room may have been cut down to it, and so does not count as fitting.
  if (size > room(after) - 1 && room(!after) > room(after)) after = !after;
  const double most = std::min(std::max(room(after), least), axis.length());
  size = std::min(size, most);
  const double at = after ? axis.anchor_end + gap : axis.anchor_start - gap - size;
  return {.at = axis.kept_inside(at, size), .least = 0, .most = most};
}

PopupSpan span_along(const PopupAxis& axis, double size, Align align) {
  const double anchor_size = axis.anchor_end - axis.anchor_start;
  const double least = align == Align::stretch ? std::min(anchor_size, axis.length()) : 0;
  size = std::min(std::max(size, least), axis.length());
  const double share = align == Align::end ? 1 : align == Align::center ? 0.5 : 0;
  const double at = axis.anchor_start + (share * (anchor_size - size));
  return {.at = axis.kept_inside(at, size), .least = least, .most = axis.length()};
}

}  // namespace

PopupPlace place_popup(geometry::Size size, geometry::Rect anchor, geometry::Size window,
                       Placement placement) {
  const auto [side, align, gap] = placement;
  const PopupAxis across(window.width, anchor.x, anchor.width);
  const PopupAxis down(window.height, anchor.y, anchor.height);
  const bool stacked = side == Side::below || side == Side::above;
  // A narrower popup would wrap its text, so one at the side is never squeezed by its anchor.
  const PopupSpan x = stacked
                          ? span_along(across, size.width, align)
                          : span_beside(across, size.width, gap, side == Side::right, window.width);
  const PopupSpan y =
      stacked ? span_beside(down, size.height, gap, side == Side::below, popup_least_height)
              : span_along(down, size.height, align);
  return {.corner = {x.at, y.at}, .least = {x.least, y.least}, .most = {x.most, y.most}};
}

}  // namespace weft::ui
