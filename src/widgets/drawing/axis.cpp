#include "axis.hpp"

#include <algorithm>
#include <cmath>

namespace weft::detail {
namespace {

/// Within this and its inverse, no difference or step overflows or vanishes.
constexpr double axis_reach = 1e300;
/// More than the error of a division, so that 0.3 counts as a multiple of 0.1.
constexpr double axis_slack = 1e-9;

}  // namespace

void Extremes::add(double value) {
  if (!std::isfinite(value)) return;
  low = std::min(low, value);
  high = std::max(high, value);
}

RoundNumber RoundNumber::at_least(double least) {
  const int exponent = static_cast<int>(std::floor(std::log10(least)));
  for (const int digit : {1, 2, 5}) {
    const RoundNumber round{digit, exponent};
    if (round.times(1) >= least * (1 - axis_slack)) return round;
  }
  return {1, exponent + 1};
}

double RoundNumber::times(std::int64_t count) const {
  // A tenth is not exact and ten is, so this gives 0.3 where a product would not.
  const double power = std::pow(10.0, std::abs(exponent));
  const auto whole = static_cast<double>(count * digit);
  return exponent < 0 ? whole / power : whole * power;
}

Axis Axis::spanning(Extremes values, int steps) {
  double low = std::clamp(values.low, -axis_reach, axis_reach);
  double high = std::clamp(values.high, -axis_reach, axis_reach);
  const double size = std::max(std::abs(low), std::abs(high));
  if (low > high || size < 1e12 / axis_reach) {
    low = 0;
    high = 1;
  } else if (high - low < size / 1e12) {
    low -= size / 10;
    high += size / 10;
  }
  const RoundNumber step = RoundNumber::at_least((high - low) / steps);
  return {.step = step,
          .first = static_cast<std::int64_t>(std::floor((low / step.times(1)) + axis_slack)),
          .last = static_cast<std::int64_t>(std::ceil((high / step.times(1)) - axis_slack))};
}

double Axis::share(double value) const {
  const double low = step.times(first), high = step.times(last);
  return (std::clamp(value, low, high) - low) / (high - low);
}

std::vector<std::size_t> worth_drawing(std::span<const double> values, std::size_t count,
                                       std::size_t columns) {
  // With no more than two points to a column, each gets a column of its own.
  const std::uint64_t parts = count > 2 * columns ? std::max<std::size_t>(columns, 1) : count;
  std::vector<std::size_t> kept;
  std::size_t index = 0;
  for (std::uint64_t part = 1; index < values.size(); ++part) {
    const auto end =
        static_cast<std::size_t>(std::min<std::uint64_t>(part * count / parts, values.size()));
    std::size_t lowest = index, highest = index;
    for (; index < end; ++index) {
      if (!std::isfinite(values[index])) continue;
      if (!std::isfinite(values[lowest])) lowest = highest = index;
      if (values[index] < values[lowest]) lowest = index;
      if (values[index] > values[highest]) highest = index;
    }
    kept.push_back(std::min(lowest, highest));
    if (lowest != highest) kept.push_back(std::max(lowest, highest));
  }
  return kept;
}

}  // namespace weft::detail
