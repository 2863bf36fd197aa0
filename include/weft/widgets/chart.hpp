#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>

namespace weft::detail {

struct ChartModel;

}  // namespace weft::detail

namespace weft::ui {

/// One line of a chart, or one colour of its bars.
struct Series {
  std::string name;            ///< for the legend
  std::vector<double> values;  ///< evenly spaced. One that is not finite is a gap
  Color color = transparent;   ///< if it is left so, the next of `theme::series`

  friend bool operator==(const Series&, const Series&) = default;
};

/// What `line_chart` and `bar_chart` return. It is 260 pixels high unless it is given a height or
/// grows.
class Chart : public Box {
 public:
  Chart(Box element, detail::ChartModel& model) : Box(element), model_(&model) {}

  /// Names each point, in place of its index. The function may read signals.
  template <std::invocable<std::size_t> F>
  Chart labels(F name) const {
    return name_points(detail::keep(std::move(name)));
  }
  Chart labels(std::vector<std::string> names) const;

  /// Writes each value and tick, in place of the locale.
  template <std::invocable<double> F>
  Chart format(F write) const {
    return write_values(detail::keep(std::move(write)));
  }

  /// Makes the axis of values span at least this, so that it stays still as they change.
  Chart range(double low, double high) const;

 private:
  Chart name_points(FunctionRef<std::string(std::size_t)> name) const;
  Chart write_values(FunctionRef<std::string(double)> write) const;

  detail::ChartModel* model_;
};

/// A line through each series' values. The pointer and the arrow keys show those at one point.
///
///     ui::line_chart("Visits", {{"Web", {12, 18, 15}}}).labels({"Mon", "Tue", "Wed"})
Chart line_chart(Text label, Prop<std::vector<Series>> series);
Chart line_chart(Text label, std::vector<Series> series);

/// A bar from zero to each value, with those of one point side by side.
///
///     ui::bar_chart("Sales", {{"2024", {40, 52}}, {"2025", {47, 61}}}).labels({"East", "West"})
Chart bar_chart(Text label, Prop<std::vector<Series>> series);
Chart bar_chart(Text label, std::vector<Series> series);

}  // namespace weft::ui
