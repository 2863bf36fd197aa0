#include "chart_model.hpp"

namespace weft::detail {
namespace {

using ChartRows = std::vector<std::vector<std::string>>;

/// Nobody listens to more rows than this, and each is elements to keep up to date.
constexpr std::size_t most_chart_rows = 50;

constexpr auto chart_table_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .width(1)
      .height(1)
      .overflow(Overflow::hidden)
      .opacity(0)
      .no_wrap()
      .unselectable()
      .ignore_pointer();
});

ChartRows chart_summary(const ChartModel& chart) {
  ChartRows rows = {{"Summary"}, {"First"}, {"Last"}, {"Lowest"}, {"Highest"}};
  for (const ui::Series& series : chart.series()) {
    Extremes extremes;
    for (const double value : series.values) extremes.add(value);
    const double values[] = {value_at(series, 0), value_at(series, series.values.size() - 1),
                             extremes.low, extremes.high};
    rows[0].push_back(series.name);
    for (std::size_t row = 1; const double value : values)
      rows[row++].push_back(chart.text_of(value));
  }
  return rows;
}

ChartRows chart_rows(const ChartModel& chart) {
  if (chart.count() > most_chart_rows) return chart_summary(chart);
  ChartRows rows = {{"Point"}};
  for (const ui::Series& series : chart.series()) rows[0].push_back(series.name);
  for (std::size_t point = 0; point < chart.count(); ++point) {
    std::vector<std::string>& row = rows.emplace_back(1, chart.label_of(point));
    for (const ui::Series& series : chart.series())
      row.push_back(chart.text_of(value_at(series, point)));
  }
  return rows;
}

Box chart_row(Readable<ChartRows> rows, std::size_t row) {
  const auto cell = [=](std::size_t column) {
    return Box("div", [=] { return rows()[row][column]; })
        .role(row == 0 ? "columnheader" : (column == 0 ? "rowheader" : "cell"));
  };
  return Box("div", chart_repeat([=] { return rows()[0].size(); }, keep(cell))).role("row");
}

}  // namespace

Box chart_table(const ChartModel& chart) {
  const auto rows = memo([&chart] { return chart_rows(chart); });
  const auto row = [=](std::size_t index) { return chart_row(rows, index); };
  return Box("div", chart_repeat([=] { return rows().size(); }, keep(row)))
      .role("table")
      .hidden([&chart] { return chart.count() == 0; })
      .style(chart_table_style);
}

}  // namespace weft::detail
