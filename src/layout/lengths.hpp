#pragma once

#include <algorithm>
#include <cstdint>

#include <weft/layout/memory.hpp>
#include <weft/layout/style.hpp>

/// Lengths in use. As in Chromium they are whole 64ths of a pixel, so every sum is exact: a box
/// that was sized to fit its text still fits it once its padding is taken off again.
namespace weft::layout {

using Unit = Length::Unit;

inline constexpr double steps_per_pixel = 64;
inline constexpr double longest = 0x1p40;

/// Rounds towards zero. Whatever it is given, the result is finite.
constexpr double snap(double length) {
  if (!known(length)) return 0;
  const double steps = std::clamp(length, -longest, longest) * steps_per_pixel;
  return static_cast<double>(static_cast<std::int64_t>(steps)) / steps_per_pixel;
}

/// For measured content, which must not be cut short.
constexpr double snap_up(double length) {
  const double snapped = std::max(0.0, snap(length));
  return snapped < length ? snapped + 1 / steps_per_pixel : snapped;
}

constexpr double as_factor(double factor) { return factor > 0 ? std::min(factor, longest) : 0; }
constexpr double as_ratio(double ratio) { return ratio > 0 && ratio < unlimited ? ratio : 0; }

constexpr double or_else(double length, double fallback) {
  return known(length) ? length : fallback;
}

/// Keeps an unknown length unknown.
constexpr double not_negative(double length) { return length < 0 ? 0 : length; }

/// Unknown for a keyword, and for a percentage of an unknown basis.
constexpr double resolve(Length length, double basis) {
  if (length.unit == Unit::px) return length.amount == 0 ? 0 : snap(length.amount);
  if (length.unit != Unit::percent || !known(basis)) return unknown;
  return snap(basis * length.amount / 100);
}

/// For padding and gaps.
constexpr double resolve_spacing(Length length, double basis) {
  const double resolved = resolve(length, basis);
  return resolved > 0 ? resolved : 0;
}

constexpr bool is_auto(Length length) { return length.unit == Unit::automatic; }
constexpr bool is_percent(Length length) { return length.unit == Unit::percent; }
constexpr bool is_intrinsic(Length length) { return length.unit >= Unit::min_content; }

/// Deals out a length by weight, leaving no remainder.
class Shares {
 public:
  constexpr Shares(double length, double total_weight) : left_(length), weight_(total_weight) {}

  constexpr double share(double weight) const {
    if (weight <= 0) return 0;
    // The tolerance is for error in the running total of the weights.
    return weight * (1 + 1e-9) >= weight_ ? left_ : snap(left_ * weight / weight_ * (1 + 1e-12));
  }
  constexpr double take(double weight, double at_most = unlimited) {
    const double taken = std::min(share(weight), at_most);
    left_ -= taken;
    weight_ -= weight;
    return taken;
  }
  constexpr double left() const { return left_; }

 private:
  double left_;
  double weight_;
};

enum class Axis : std::uint8_t { x, y };

constexpr Axis across(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }

template <class T>
struct PerAxis {
  T x;
  T y;

  constexpr T& operator[](Axis axis) { return axis == Axis::x ? x : y; }
  constexpr const T& operator[](Axis axis) const { return axis == Axis::x ? x : y; }
};

/// The two ends of an axis, in the order of writing.
template <class T>
struct Ends {
  T start{};
  T end{};

  constexpr T sum() const { return start + end; }
  constexpr Ends flipped_if(bool flip) const { return flip ? Ends{end, start} : *this; }
};

template <class T>
constexpr Ends<T> ends(const geometry::Edges<T>& edges, Axis axis, bool right_to_left) {
  if (axis == Axis::y) return {edges.top, edges.bottom};
  return Ends<T>{edges.left, edges.right}.flipped_if(right_to_left);
}

/// The minimum wins over the maximum.
struct Limits {
  double min = 0;
  double max = unlimited;

  constexpr double clamp(double length) const { return std::max(min, std::min(length, max)); }
};

}  // namespace weft::layout
