#pragma once

#include <string>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/path.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::detail {

struct Artwork;

}  // namespace weft::detail

namespace weft::ui {

/// How a canvas's text looks.
struct Lettering {
  Color color = theme::text;            ///< of its letters
  double size = 12;                     ///< in pixels
  int weight = 400;                     ///< 700 is bold
  TextAlign align = TextAlign::center;  ///< which part of it is at its point

  friend bool operator==(const Lettering&, const Lettering&) = default;
};

/// What a canvas's function draws with. Places are in pixels from the top left corner. A later
/// shape covers an earlier one, and text is above them all.
class Painter {
 public:
  Painter(geometry::Size size, detail::Artwork& artwork) : size_(size), artwork_(artwork) {}

  /// The canvas's.
  double width() const { return size_.width; }
  double height() const { return size_.height; }

  /// Paints a path's inside.
  void fill(const Path& path, Color color, double opacity = 1);
  /// Paints along a path, with round ends and corners.
  void stroke(const Path& path, Color color, double width = 1);

  /// A level or upright line is moved onto whole pixels, so that it is sharp.
  void line(geometry::Point from, geometry::Point to, Color color, double width = 1);

  /// Each is filled.
  void rect(geometry::Rect area, Color color, double radius = 0);
  void circle(geometry::Point center, double radius, Color color);

  /// One line, whose middle is level with `at`.
  void text(geometry::Point at, std::string content, Lettering lettering = {});

 private:
  geometry::Size size_;
  detail::Artwork& artwork_;
};

}  // namespace weft::ui

namespace weft::detail {

/// Until a host reports another, and always on a host without layout.
inline constexpr geometry::Size assumed_canvas_size{.width = 600, .height = 240};

/// With no role or label.
Box bare_canvas(FunctionRef<void(ui::Painter&)> draw);

}  // namespace weft::detail

namespace weft::ui {

/// A picture that `draw` makes afresh when its size changes, or anything that `draw` read. It is as
/// wide as its parent and 240 pixels high, unless it is given a size or grows.
///
///     ui::canvas("Sun", [](ui::Painter& paint) { paint.circle({40, 40}, 30, ui::theme::warning);
///     })
template <std::invocable<Painter&> F>
Box canvas(Text label, F draw) {
  return detail::bare_canvas(detail::keep(std::move(draw)))
      .role("img")
      .label(detail::require_label(label));
}

}  // namespace weft::ui
