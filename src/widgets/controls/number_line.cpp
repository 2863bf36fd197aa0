#include "number_line.hpp"

#include <algorithm>
#include <cmath>

namespace weft::ui {

int decimals_in(double number) {
  const Digits digits(number);
  const std::string_view text = digits;
  const std::size_t end = std::min(text.find('e'), text.size()), point = text.find('.');
  const int exponent = end < text.size() ? parse_number<int>(text.substr(end + 1)).value_or(0) : 0;
  return std::max(0, (point < end ? static_cast<int>(end - point) - 1 : 0) - exponent);
}

NumberLine::NumberLine(const detail::NumberSlot& slot, const detail::NumberLimits& limits)
    : min(limits.min() > slot.lowest ? std::min(limits.min(), slot.highest) : slot.lowest),
      max(limits.max() < slot.highest ? limits.max() : slot.highest),
      step(limits.step() > 0 && std::isfinite(limits.step()) ? limits.step() : 1) {
  if (slot.whole) {
    min = std::ceil(min);
    max = std::floor(max);
    step = std::ceil(step);
  }
  max = std::max(min, max);
}

double NumberLine::clamped(double value) const { return value > min ? std::min(value, max) : min; }

double NumberLine::moved(double value, double steps) const {
  constexpr int most_fixed_decimals = 20;
  const double rough = value + (steps * step);
  const int decimals = std::max(decimals_in(value), decimals_in(step));
  if (decimals > most_fixed_decimals) return clamped(rough);
  // Adding zero turns -0 into 0.
  return clamped(parse_number<double>(fixed(rough, decimals)).value_or(rough)) + 0.0;
}

double NumberLine::snapped(double value) const {
  const double within = clamped(value);
  const double on_step = moved(min, std::floor(((within - min) / step) + 0.5));
  return max - within < std::abs(on_step - within) ? max : on_step;
}

}  // namespace weft::ui
