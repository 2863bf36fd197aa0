#include <algorithm>
#include <numeric>

#include <weft/view/each.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>

#include "chart_model.hpp"

namespace weft {
namespace {

using detail::ChartModel;

constexpr auto chart_style = constant_style([] {
  return Style().position(Position::relative).width(percent(100)).height(260).gap(6).font_size(13);
});

constexpr auto chart_dot_style =
    constant_style([] { return Style().width(8).height(8).shrink(0).radius(4); });

std::size_t most_points_of(const std::vector<ui::Series>& all) {
  std::size_t most = 0;
  for (const ui::Series& series : all) most = std::max(most, series.values.size());
  return most;
}

detail::Extremes extremes_of(const std::vector<ui::Series>& all) {
  detail::Extremes extremes;
  for (const ui::Series& series : all) {
    for (const double value : series.values) extremes.add(value);
  }
  return extremes;
}

View chart_legend(const ChartModel& chart) {
  return when([&chart] { return chart.series().size() > 1; },
              [&chart] {
                const auto key = [&chart](std::size_t index) { return chart_key(chart, index); };
                return ui::row(detail::chart_repeat([&chart] { return chart.series().size(); },
                                                    detail::keep(key)))
                    .aria("aria-hidden", "true")
                    .wrap()
                    .gap(2, 14)
                    .justify(Justify::end)
                    .color(ui::theme::muted);
              });
}

}  // namespace

View detail::chart_repeat(Prop<std::size_t> count, FunctionRef<View(std::size_t)> view) {
  const auto indices = [count] {
    std::vector<std::size_t> all(count());
    std::iota(all.begin(), all.end(), 0);  // NOLINT(modernize-use-ranges): libc++ 19 has none
    return all;
  };
  return each(
      indices, [](std::size_t index) { return index; },
      [view](Row<std::size_t> index) { return view(index.peek()); });
}

Box detail::chart_key(const ChartModel& chart, std::size_t series_index) {
  const Box dot = Box("span").style(chart_dot_style).style([&chart, series_index] {
    return Style().background(chart.color_of(series_index));
  });
  return ui::row({dot, [&chart, series_index] { return chart.series()[series_index].name; }})
      .gap(6);
}

ui::Chart detail::make_chart(Text label, Readable<std::vector<ui::Series>> series, bool banded,
                             DrawSeries draw) {
  ChartModel& chart = keep(ChartModel{.series = series});
  const auto size = signal(assumed_canvas_size);
  const auto values = memo([series] { return extremes_of(series()); });
  chart.count = memo([series] { return most_points_of(series()); });
  chart.plot = memo([=, &chart] { return lay_out_plot(chart, values(), size(), banded); });

  const auto draw_all = [&chart, draw](ui::Painter& paint) {
    draw_axes(paint, chart);
    draw(paint, chart);
  };
  const Box picture = bare_canvas(keep(draw_all)).on_resize([size](const ResizeEvent& now) {
    size.set({now.width, now.height});
  });

  const std::string title = ui::unique_id();
  const Box figure = ui::column({
      Box("span", require_label(label)).id(title).hidden(),
      chart_legend(chart),
      chart_slider(chart, picture).aria("aria-labelledby", title),
      chart_table(chart).aria("aria-labelledby", title),
  });
  return {figure.role("figure").aria("aria-labelledby", title).style(chart_style), chart};
}

ui::Chart ui::Chart::labels(std::vector<std::string> names) const {
  return labels([names = std::move(names)](std::size_t index) {
    return index < names.size() ? names[index] : std::string();
  });
}

ui::Chart ui::Chart::range(double low, double high) const {
  model_->range = {low, high};
  return *this;
}

ui::Chart ui::Chart::name_points(FunctionRef<std::string(std::size_t)> name) const {
  model_->name = name;
  return *this;
}

ui::Chart ui::Chart::write_values(FunctionRef<std::string(double)> write) const {
  model_->write = write;
  return *this;
}

}  // namespace weft
