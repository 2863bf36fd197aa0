#include <algorithm>
#include <cmath>

#include <weft/view/regions.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>

#include "chart_model.hpp"

namespace weft::detail {
namespace {

using ChartPoint = std::optional<std::size_t>;

constexpr auto chart_slider_style = constant_style([] {
  return Style()
      .position(Position::relative)
      .grow()
      .basis(0)
      .min_height(0)
      .radius(4)
      .when_focused(Style().outline(2, ui::theme::accent, 2));
});

constexpr auto chart_overlay_style = constant_style(
    [] { return Style().border_box().position(Position::absolute).ignore_pointer(); });

constexpr auto chart_marker_style = constant_style([] {
  return Style()
      .with(chart_overlay_style)
      .width(12)
      .height(12)
      .radius(6)
      .border(2, ui::theme::surface);
});

constexpr auto chart_readout_style = constant_style([] {
  return Style()
      .with(ui::theme::popup)
      .with(chart_overlay_style)
      .top(6)
      .padding(6, 10)
      .radius(8)
      .font_size(13)
      .no_wrap();
});

/// A line through the point, or the band that its bars stand in.
Box chart_highlight(const ChartModel& chart, Readable<std::size_t> point) {
  return Box("div").style(chart_overlay_style).style([&chart, point] {
    const ChartPlot& plot = chart.plot();
    const bool wide = plot.banded && plot.spacing() > 4;
    const double width = wide ? plot.spacing() : 1;
    return Style()
        .left(std::round(plot.x_of(point()) - (width / 2)))
        .top(plot.area.y)
        .width(width)
        .height(plot.area.height)
        .background(wide ? ui::theme::wash : ui::theme::field_edge);
  });
}

View chart_markers(const ChartModel& chart, Readable<std::size_t> point) {
  const auto marker = [&chart, point](std::size_t series) {
    return Box("div").style(chart_marker_style).style([&chart, point, series] {
      const double value = value_at(chart.series()[series], point());
      if (!std::isfinite(value)) return Style().display(Display::none);
      const ChartPlot& plot = chart.plot();
      return Style()
          .left(plot.x_of(point()) - 6)
          .top(plot.y_of(value) - 6)
          .background(chart.color_of(series));
    });
  };
  return chart_repeat([&chart] { return chart.plot().banded ? 0 : chart.series().size(); },
                      keep(marker));
}

Box chart_readout(const ChartModel& chart, Readable<std::size_t> point) {
  const auto line = [&chart, point](std::size_t series) {
    const auto value = [&chart, point, series] {
      return chart.text_of(value_at(chart.series()[series], point()));
    };
    return ui::row({chart_key(chart, series).color(ui::theme::muted),
                    Box("span", value).font_weight(600)})
        .justify(Justify::space_between)
        .gap(16);
  };
  const auto beside_point = [&chart, point] {
    const ChartPlot& plot = chart.plot();
    const double x = plot.x_of(point());
    const double clear = 10 + (plot.banded ? std::min(plot.spacing() / 2, 40.0) : 0);
    if (2 * point() < plot.count) return Style().left(std::round(x + clear));
    return Style().right(percent(100)).margin(0, -std::round(x - clear), 0, 0);
  };
  return ui::column(
             {Box("span", [&chart, point] { return chart.label_of(point()); }).font_weight(600),
              chart_repeat([&chart] { return chart.series().size(); }, keep(line))})
      .style(chart_readout_style)
      .style(beside_point);
}

/// As in "March: Web 12, Desktop 5".
std::string chart_speech(const ChartModel& chart, std::size_t point) {
  if (chart.count() == 0) return "No data";
  std::string speech = chart.label_of(point);
  const char* separator = ": ";
  for (const ui::Series& series : chart.series()) {
    speech += concat(std::exchange(separator, ", "), series.name, ' ',
                     chart.text_of(value_at(series, point)));
  }
  return speech;
}

ChartPoint chart_point_for(std::string_view key, std::size_t from, std::size_t last) {
  const std::size_t stride =
      key.starts_with("Page") ? std::max<std::size_t>((last + 1) / 10, 1) : 1;
  if (key == "ArrowRight" || key == "ArrowUp" || key == "PageUp")
    return std::min(from + stride, last);
  if (key == "ArrowLeft" || key == "ArrowDown" || key == "PageDown")
    return from - std::min(from, stride);
  if (key == "Home") return 0;
  return key == "End" ? ChartPoint(last) : std::nullopt;
}

}  // namespace

Box chart_slider(const ChartModel& chart, Box picture) {
  const auto pointer = signal<std::optional<double>>();
  const auto chosen = signal<std::size_t>(0);
  const auto pinned = signal(false);
  const auto bounds = ui::bounds_of(picture, [=] { return pointer().has_value(); });

  const auto last = memo([&chart] { return std::max<std::size_t>(chart.count(), 1) - 1; });
  const auto value = memo([=] { return std::min(chosen(), last()); });
  const auto hovered = memo([=, &chart]() -> ChartPoint {
    const std::optional<double> x = pointer();
    const std::optional<geometry::Rect> box = bounds();
    if (!x || !box || chart.count() == 0) return std::nullopt;
    return chart.plot().index_at(*x - box->x);
  });
  const auto point = memo([=] { return hovered().value_or(value()); });
  const auto showing = memo([=, &chart] { return hovered() || (pinned() && chart.count() > 0); });

  const auto follow_key = [=](const KeyEvent& key) {
    const bool hides = key.key == "Escape" && showing();
    const ChartPoint next = chart_point_for(key.key, point(), last());
    if (key.ctrl || key.alt || key.meta || (!next && !hides)) return;
    key.prevent_default();
    key.stop_propagation();
    chosen.set(next.value_or(point()));
    pinned.set(!hides);
    pointer.set(std::nullopt);
  };
  const auto follow_pointer = [=](const PointerEvent& at) { pointer.set(at.x); };
  const View overlay = when(showing, [&chart, point] {
    return Box("div", {chart_highlight(chart, point), chart_markers(chart, point),
                       chart_readout(chart, point)})
        .aria("aria-hidden", "true");
  });

  picture.aria("aria-hidden", "true").position(Position::absolute).height(percent(100));
  return Box("div", {picture, overlay})
      .role("slider")
      .tab_index(0)
      .aria("aria-valuemin", "0")
      .aria("aria-valuemax", last)
      .aria("aria-valuenow", value)
      .aria("aria-valuetext", [&chart, value] { return chart_speech(chart, value()); })
      .style(chart_slider_style)
      .on_key_down(follow_key)
      .on_focus([=] { pinned.set(true); })
      .on_blur([=] { pinned.set(false); })
      .on(events::pointer_enter, follow_pointer)
      .on(events::pointer_move, follow_pointer)
      .on(events::pointer_up, [=] { chosen.set(point()); })
      .on(events::pointer_leave, [=] { pointer.set(std::nullopt); });
}

}  // namespace weft::detail
