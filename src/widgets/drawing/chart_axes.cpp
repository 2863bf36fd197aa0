#include <algorithm>
#include <cmath>

#include "chart_model.hpp"

#include <weft/base/utf8.hpp>

namespace weft::detail {
namespace {

constexpr double chart_label_gap = 8;

/// How many points apart their labels must be.
std::size_t chart_label_stride(const ChartModel& chart, const ChartPlot& plot) {
  double widest = 0;
  for (std::size_t index = 0; index < plot.count; index += (plot.count / 16) + 1) {
    widest = std::max(widest, label_width(chart.label_of(index)));
  }
  const double needed = std::ceil((widest + (2 * chart_label_gap)) / plot.spacing());
  const double stride = needed < 5 ? needed : RoundNumber::at_least(needed).times(1);
  return static_cast<std::size_t>(std::min(stride, static_cast<double>(plot.count)));
}

void draw_point_labels(ui::Painter& paint, const ChartModel& chart, const ChartPlot& plot) {
  const std::size_t stride = chart_label_stride(chart, plot);
  double free_from = 0;
  for (std::size_t index = 0; index < plot.count; index += stride) {
    std::string label = chart.label_of(index);
    const double half = label_width(label) / 2;
    const double middle = std::max(std::min(plot.x_of(index), paint.width() - half), half);
    if (middle - half < free_from) continue;
    free_from = middle + half + (chart_label_gap / 2);
    paint.text({middle, plot.area.bottom() + 15}, std::move(label), {.color = ui::theme::muted});
  }
}

}  // namespace

double label_width(std::string_view text) {
  // A character of three or four bytes is most often a wide one.
  double width = 0;
  for (const unsigned char byte : text)
    width += byte >= 0xe0 ? 12 : (is_continuation(byte) ? 0 : 7.7);
  return width;
}

ChartPlot lay_out_plot(const ChartModel& chart, Extremes values, geometry::Size size, bool banded) {
  constexpr double above = 10, below = 24, tick_spacing = 32;
  values.add(chart.range.low);
  values.add(chart.range.high);
  if (banded) values.add(0);
  const double height = std::max(std::floor(size.height) - above - below, 1.0);
  const Axis axis =
      Axis::spanning(values, static_cast<int>(std::clamp(height / tick_spacing, 2.0, 10.0)));

  double widest = 0;
  for (std::int64_t tick = axis.first; tick <= axis.last; ++tick) {
    widest = std::max(widest, label_width(chart.tick_text(axis, tick)));
  }
  const double left = std::ceil(std::min(widest + chart_label_gap, size.width / 2));
  const double width = std::max(std::floor(size.width) - left - chart_label_gap, 1.0);
  return {
      .area = {left, above, width, height}, .axis = axis, .count = chart.count(), .banded = banded};
}

void draw_axes(ui::Painter& paint, const ChartModel& chart) {
  const ChartPlot& plot = chart.plot();
  if (plot.count == 0) {
    return paint.text({paint.width() / 2, paint.height() / 2}, "No data",
                      {.color = ui::theme::muted, .size = 14});
  }
  for (std::int64_t tick = plot.axis.first; tick <= plot.axis.last; ++tick) {
    const double y = plot.y_of(plot.axis.step.times(tick));
    paint.line({plot.area.x, y}, {plot.area.right(), y},
               tick == 0 ? ui::theme::edge : ui::theme::divider);
    paint.text({plot.area.x - chart_label_gap, y}, chart.tick_text(plot.axis, tick),
               {.color = ui::theme::muted, .align = TextAlign::end});
  }
  draw_point_labels(paint, chart, plot);
}

}  // namespace weft::detail
