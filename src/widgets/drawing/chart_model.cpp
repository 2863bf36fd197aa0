#include "chart_model.hpp"

#include <algorithm>
#include <cmath>

#include <weft/services/locale.hpp>

namespace weft::detail {

double ChartPlot::spacing() const {
  return area.width /
         static_cast<double>(banded || count < 2 ? std::max<std::size_t>(count, 1) : count - 1);
}

double ChartPlot::x_of(std::size_t index) const {
  return area.x + ((static_cast<double>(index) + (banded || count < 2 ? 0.5 : 0)) * spacing());
}

std::size_t ChartPlot::index_at(double x) const {
  const double nearest = std::round((x - x_of(0)) / spacing());
  return nearest > 0 ? static_cast<std::size_t>(std::min(nearest, static_cast<double>(count - 1)))
                     : 0;
}

std::string ChartModel::label_of(std::size_t index) const {
  return name ? (*name)(index) : locale().number(static_cast<double>(index));
}

std::string ChartModel::text_of(double value) const {
  if (!std::isfinite(value)) return "No value";
  if (write) return (*write)(value);
  const double size = std::abs(value);
  if (size < 1e-6 || size > 1e12) return locale().number(value);
  // Three significant digits, or two decimals if that is more.
  const double power = std::pow(10.0, std::max(2 - std::floor(std::log10(size)), 2.0));
  return locale().number(std::round(value * power) / power);
}

std::string ChartModel::tick_text(const Axis& axis, std::int64_t tick) const {
  const auto [digit, exponent] = axis.step;
  if (write) return (*write)(axis.step.times(tick));
  if (exponent < -6 || exponent > 11) return tick == 0 ? "0" : concat(tick * digit, 'e', exponent);
  return locale().number(axis.step.times(tick), std::max(-exponent, 0));
}

Color ChartModel::color_of(std::size_t series_index) const {
  const Color own = series()[series_index].color;
  return own == transparent ? ui::theme::series[series_index % std::size(ui::theme::series)] : own;
}

double value_at(const ui::Series& series, std::size_t index) {
  return index < series.values.size() ? series.values[index]
                                      : std::numeric_limits<double>::quiet_NaN();
}

}  // namespace weft::detail
