#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

/// A chart's arithmetic.
namespace weft::detail {

/// The least and the greatest of some finite values.
struct Extremes {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  /// Passes over one that is not finite.
  void add(double value);
  bool operator==(const Extremes&) const = default;
};

/// One, two or five times a power of ten.
struct RoundNumber {
  static RoundNumber at_least(double least);
  double times(std::int64_t count) const;
  bool operator==(const RoundNumber&) const = default;

  int digit = 1;
  int exponent = 0;
};

/// Ticks at each multiple of `step`, from the `first` to the `last`.
struct Axis {
  /// It has about `steps` steps, and some length even if the values are equal or there are none.
  static Axis spanning(Extremes values, int steps);
  /// How far along it a value is, kept from 0 to 1.
  double share(double value) const;
  bool operator==(const Axis&) const = default;

  RoundNumber step;
  std::int64_t first = 0;
  std::int64_t last = 1;
};

/// The indices of the values that can be told apart when `count` points, of which these are the
/// first, are spread over `columns` pixels. Where that is not all, they are each column's lowest
/// and highest in order, or a gap if it has nothing else.
std::vector<std::size_t> worth_drawing(std::span<const double> values, std::size_t count,
                                       std::size_t columns);

}  // namespace weft::detail
