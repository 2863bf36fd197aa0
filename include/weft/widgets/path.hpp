#pragma once

#include <initializer_list>
#include <string>

#include <weft/base/geometry.hpp>

namespace weft::ui {

/// An outline to fill or stroke, in pixels. A point that is not finite lifts the pen, and one over
/// 100,000 pixels away is brought to that distance.
///
///     ui::Path().move_to({0, 20}).line_to({10, 0}).line_to({20, 20}).close()
class Path {
 public:
  /// Starts a further outline.
  Path& move_to(geometry::Point to);

  /// Each goes on from the last point, or starts at `to` if the pen is up.
  Path& line_to(geometry::Point to);
  Path& curve_to(geometry::Point first_control, geometry::Point second_control, geometry::Point to);

  /// A line to the start of an arc, and then the arc. Degrees run clockwise from the top.
  Path& arc(geometry::Point center, double radius, double from_degrees, double to_degrees);
  /// Goes back to where this outline started, and lifts the pen.
  Path& close();

  /// Each adds a whole outline.
  Path& rect(geometry::Rect area, double radius = 0);
  Path& circle(geometry::Point center, double radius);

  /// As SVG's `d`.
  const std::string& data() const { return data_; }

 private:
  Path& add(char command, std::initializer_list<double> numbers);
  Path& turn_to(geometry::Point to, double radius, bool clockwise = true);

  std::string data_;
  bool pen_down_ = false;
};

}  // namespace weft::ui
