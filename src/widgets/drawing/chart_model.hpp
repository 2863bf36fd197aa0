#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/widgets/canvas.hpp>
#include <weft/widgets/chart.hpp>

#include "axis.hpp"

/// What the parts of a chart share.
namespace weft::detail {

/// Where points and values go.
struct ChartPlot {
  double x_of(std::size_t index) const;
  double y_of(double value) const { return area.bottom() - (axis.share(value) * area.height); }
  /// The nearest. There must be one.
  std::size_t index_at(double x) const;
  /// From one point to the next.
  double spacing() const;
  std::vector<std::size_t> points_of(const ui::Series& series) const {
    return worth_drawing(series.values, count, static_cast<std::size_t>(area.width));
  }
  bool operator==(const ChartPlot&) const = default;

  geometry::Rect area;
  Axis axis;
  std::size_t count;
  bool banded;  ///< each point has a band of the width, and the axis includes zero
};

struct ChartModel {
  std::string label_of(std::size_t index) const;
  std::string text_of(double value) const;
  std::string tick_text(const Axis& axis, std::int64_t tick) const;
  Color color_of(std::size_t series_index) const;

  Readable<std::vector<ui::Series>> series;
  Readable<std::size_t> count;  ///< of the longest's points
  Readable<ChartPlot> plot;

  // The builder sets these, before anything reads them.
  std::optional<FunctionRef<std::string(std::size_t)>> name;
  std::optional<FunctionRef<std::string(double)>> write;
  Extremes range;
};

/// NaN past its end.
double value_at(const ui::Series& series, std::size_t index);

/// Of a label. A host alone can measure text, so this errs on the wide side.
double label_width(std::string_view text);

/// Draws the series, over the axes.
using DrawSeries = void (*)(ui::Painter& paint, const ChartModel& chart);
ui::Chart make_chart(Text label, Readable<std::vector<ui::Series>> series, bool banded,
                     DrawSeries draw);

ChartPlot lay_out_plot(const ChartModel& chart, Extremes values, geometry::Size size, bool banded);
void draw_axes(ui::Painter& paint, const ChartModel& chart);

/// A dot of a series' colour, and its name.
Box chart_key(const ChartModel& chart, std::size_t series_index);
/// Shows `view` of each index below the count.
View chart_repeat(Prop<std::size_t> count, FunctionRef<View(std::size_t)> view);

/// A slider over the points, that holds `picture` and shows the values at one of them.
Box chart_slider(const ChartModel& chart, Box picture);
/// The data, for screen readers alone.
Box chart_table(const ChartModel& chart);

}  // namespace weft::detail
