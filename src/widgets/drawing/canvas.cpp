#include <weft/widgets/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/view/each.hpp>

namespace weft {

/// What one run of a canvas's function made. Each thing is keyed by its turn, so the next run
/// changes only the elements that differ.
struct detail::Artwork {
  struct Shape {
    std::size_t turn;
    std::string path;
    Color color;
    double stroke_width = 0;  ///< zero if it is filled
    double opacity = 1;

    bool operator==(const Shape&) const = default;
  };

  struct Caption {
    std::size_t turn;
    geometry::Point at;
    std::string text;
    ui::Lettering lettering;

    bool operator==(const Caption&) const = default;
  };

  std::vector<Shape> shapes;
  std::vector<Caption> captions;
};

namespace {

using detail::Artwork;

constexpr auto canvas_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::relative)
      .overflow(Overflow::hidden)
      .width(percent(100))
      .height(detail::assumed_canvas_size.height);
});

constexpr auto canvas_sheet_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(0)
      .left(0)
      .width(percent(100))
      .height(percent(100));
});

constexpr auto canvas_caption_style = constant_style(
    [] { return Style().position(Position::absolute).no_wrap().line_height(1.5).unselectable(); });

Box canvas_shape(Row<Artwork::Shape> shape) {
  return Box("path")
      .attr("d", shape[&Artwork::Shape::path])
      .attr("fill", [=] { return shape().stroke_width > 0 ? "none" : "currentColor"; })
      .attr("fill-opacity", shape[&Artwork::Shape::opacity])
      .attr("stroke-width", shape[&Artwork::Shape::stroke_width])
      .style([=] { return Style().color(shape().color); });
}

Box canvas_caption(Row<Artwork::Caption> caption) {
  return Box("span", caption[&Artwork::Caption::text]).style(canvas_caption_style).style([=] {
    const auto& [color, size, weight, align] = caption().lettering;
    const int before = align == TextAlign::start ? 0 : (align == TextAlign::end ? 100 : 50);
    return Style()
        .left(caption().at.x)
        .top(std::round(caption().at.y - (size * 0.75)))
        .translate(percent(-before), 0)
        .color(color)
        .font_size(size)
        .font_weight(weight);
  });
}

}  // namespace

void ui::Painter::fill(const Path& path, Color color, double opacity) {
  if (path.data().empty() || !(opacity > 0)) return;
  artwork_.shapes.push_back(
      {artwork_.shapes.size(), path.data(), color, 0, std::min(opacity, 1.0)});
}

void ui::Painter::stroke(const Path& path, Color color, double width) {
  if (path.data().empty() || !(width > 0) || std::isinf(width)) return;
  artwork_.shapes.push_back({artwork_.shapes.size(), path.data(), color, width});
}

void ui::Painter::line(geometry::Point from, geometry::Point to, Color color, double width) {
  const auto across = [&](double middle) { return std::round(middle - (width / 2)); };
  const auto [x, y] = from;
  if (y == to.y) {
    rect({std::round(std::min(x, to.x)), across(y), std::round(std::abs(to.x - x)), width}, color);
  } else if (x == to.x) {
    rect({across(x), std::round(std::min(y, to.y)), width, std::round(std::abs(to.y - y))}, color);
  } else if (std::isfinite(x + y + to.x + to.y)) {
    stroke(Path().move_to(from).line_to(to), color, width);
  }
}

void ui::Painter::rect(geometry::Rect area, Color color, double radius) {
  fill(Path().rect(area, radius), color);
}

void ui::Painter::circle(geometry::Point center, double radius, Color color) {
  fill(Path().circle(center, radius), color);
}

void ui::Painter::text(geometry::Point at, std::string content, Lettering lettering) {
  if (!std::isfinite(at.x + at.y + lettering.size)) return;
  artwork_.captions.push_back({artwork_.captions.size(), at, std::move(content), lettering});
}

Box detail::bare_canvas(FunctionRef<void(ui::Painter&)> draw) {
  const auto size = signal(assumed_canvas_size);
  const auto artwork = memo([=] {
    Artwork made;
    ui::Painter painter(size(), made);
    draw(painter);
    return made;
  });
  const View shapes =
      each([=]() -> auto& { return artwork().shapes; }, &Artwork::Shape::turn, canvas_shape);
  const View captions =
      each([=]() -> auto& { return artwork().captions; }, &Artwork::Caption::turn, canvas_caption);
  const Box sheet = Box("svg", shapes)
                        .attr("stroke", "currentColor")
                        .attr("stroke-linecap", "round")
                        .attr("stroke-linejoin", "round")
                        .aria("aria-hidden", "true")
                        .style(canvas_sheet_style);
  return Box("div", {sheet, captions}).style(canvas_style).on_resize([=](const ResizeEvent& now) {
    size.set({now.width, now.height});
  });
}

}  // namespace weft
