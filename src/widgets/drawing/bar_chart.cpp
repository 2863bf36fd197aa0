#include <algorithm>
#include <cmath>

#include "chart_model.hpp"

namespace weft::ui {
namespace {

void draw_chart_bars(Painter& paint, const detail::ChartModel& chart) {
  constexpr double widest = 36, share_of_band = 0.72;
  const detail::ChartPlot& plot = chart.plot();
  const std::vector<Series>& all = chart.series();
  const auto abreast = static_cast<double>(all.size());
  const double pitch = std::min(plot.spacing() * share_of_band / abreast, widest);
  const double width = std::max(std::floor(pitch) - (pitch > 6 ? 2 : 0), 1.0);
  const double zero = std::round(plot.y_of(0));

  for (std::size_t index = 0; index < all.size(); ++index) {
    const double offset =
        ((static_cast<double>(index) + 0.5 - (abreast / 2)) * pitch) - (width / 2);
    Path bars;
    for (const std::size_t point : plot.points_of(all[index])) {
      const double value = all[index].values[point];
      if (!std::isfinite(value) || value == 0) continue;
      // However small a value is, it can be told from none.
      const double length = std::max(std::abs(std::round(plot.y_of(value)) - zero), 1.0);
      bars.rect(
          {std::round(plot.x_of(point) + offset), value > 0 ? zero - length : zero, width, length},
          width > 6 ? 2 : 0);
    }
    paint.fill(bars, chart.color_of(index));
  }
}

}  // namespace

Chart bar_chart(Text label, Prop<std::vector<Series>> series) {
  return detail::make_chart(label, series, true, draw_chart_bars);
}

Chart bar_chart(Text label, std::vector<Series> series) {
  return bar_chart(label, Prop<std::vector<Series>>(std::move(series)));
}

}  // namespace weft::ui
