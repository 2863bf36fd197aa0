#include <weft/widgets/path.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include <weft/base/format.hpp>

namespace weft::ui {
namespace {

using geometry::Point;

/// To a hundredth. Whole numbers are much cheaper to write than fractions, above all in a page.
void append_coordinate(std::string& data, double number) {
  constexpr double farthest = 100'000;
  const auto hundredths =
      static_cast<int>(std::round(100 * std::clamp(number, -farthest, farthest)));
  if (hundredths < 0) data += '-';
  data += Digits(std::abs(hundredths) / 100);
  if (const int rest = std::abs(hundredths) % 100) {
    data += rest < 10 ? ".0" : ".";
    data += Digits(rest);
  }
}

}  // namespace

Path& Path::add(char command, std::initializer_list<double> numbers) {
  pen_down_ = std::ranges::all_of(numbers, [](double each) { return std::isfinite(each); });
  if (!pen_down_) return *this;
  for (const double number : numbers) {
    data_ += command;
    append_coordinate(data_, number);
    command = ' ';
  }
  return *this;
}

Path& Path::move_to(Point to) { return add('M', {to.x, to.y}); }

Path& Path::line_to(Point to) {
  if (!pen_down_) move_to(to);
  return add('L', {to.x, to.y});
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
  if (!pen_down_) return line_to(to);
  return add('C',
             {first_control.x, first_control.y, second_control.x, second_control.y, to.x, to.y});
}

Path& Path::turn_to(Point to, double radius, bool clockwise) {
  if (!pen_down_ || !(radius > 0)) return line_to(to);
  return add('A', {radius, radius, 0, 0, clockwise ? 1.0 : 0.0, to.x, to.y});
}

Path& Path::arc(Point center, double radius, double from_degrees, double to_degrees) {
  const double sweep = std::clamp(to_degrees - from_degrees, -360.0, 360.0);
  const auto at = [&](double share) {
    const double angle = (from_degrees + (sweep * share)) * std::numbers::pi / 180;
    return center + Point{radius * std::sin(angle), -radius * std::cos(angle)};
  };
  line_to(at(0));
  // In quarters, since the ends of a whole or half turn do not say which way it goes.
  for (const double share : {0.25, 0.5, 0.75, 1.0}) turn_to(at(share), radius, sweep > 0);
  return *this;
}

Path& Path::close() {
  if (pen_down_) data_ += 'Z';
  pen_down_ = false;
  return *this;
}

Path& Path::rect(geometry::Rect area, double radius) {
  const double left = area.x, top = area.y, right = area.right(), bottom = area.bottom();
  pen_down_ = false;
  if (!(area.width > 0 && area.height > 0 && std::isfinite(right + bottom))) return *this;
  const double r = radius > 0 ? std::min({radius, area.width / 2, area.height / 2}) : 0;
  if (r == 0)
    return move_to({left, top})
        .line_to({right, top})
        .line_to({right, bottom})
        .line_to({left, bottom})
        .close();
  move_to({right - r, top}).turn_to({right, top + r}, r);
  line_to({right, bottom - r}).turn_to({right - r, bottom}, r);
  line_to({left + r, bottom}).turn_to({left, bottom - r}, r);
  return line_to({left, top + r}).turn_to({left + r, top}, r).close();
}

Path& Path::circle(Point center, double radius) {
  return rect({center.x - radius, center.y - radius, 2 * radius, 2 * radius}, radius);
}

}  // namespace weft::ui
