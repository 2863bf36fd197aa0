#include <cmath>

#include "chart_model.hpp"

namespace weft::ui {
namespace {

/// The space between each unbroken run of points and the chart's zero, or its edge nearest that.
Path line_chart_shade(const detail::ChartPlot& plot, const Series& series,
                      const std::vector<std::size_t>& points) {
  const double floor = plot.y_of(0);
  const auto is_value = [&](std::size_t at) {
    return at < points.size() && std::isfinite(series.values[points[at]]);
  };
  Path shade;
  for (std::size_t at = 0; at < points.size(); ++at) {
    if (!is_value(at)) continue;
    const double x = plot.x_of(points[at]);
    if (at == 0 || !is_value(at - 1)) shade.move_to({x, floor});
    shade.line_to({x, plot.y_of(series.values[points[at]])});
    if (!is_value(at + 1)) shade.line_to({x, floor}).close();
  }
  return shade;
}

void draw_chart_lines(Painter& paint, const detail::ChartModel& chart) {
  const detail::ChartPlot& plot = chart.plot();
  const std::vector<Series>& all = chart.series();
  const bool dense = plot.spacing() < 2;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::vector<std::size_t> points = plot.points_of(all[index]);
    Path line;
    for (const std::size_t point : points) {
      const double value = all[index].values[point];
      line.line_to({plot.x_of(point), std::isfinite(value) ? plot.y_of(value) : value});
    }
    if (all.size() == 1 && !dense)
      paint.fill(line_chart_shade(plot, all[index], points), chart.color_of(index), 0.1);
    paint.stroke(line, chart.color_of(index), dense ? 1 : (plot.count == 1 ? 8 : 2));
  }
}

}  // namespace

Chart line_chart(Text label, Prop<std::vector<Series>> series) {
  return detail::make_chart(label, series, false, draw_chart_lines);
}

Chart line_chart(Text label, std::vector<Series> series) {
  return line_chart(label, Prop<std::vector<Series>>(std::move(series)));
}

}  // namespace weft::ui
