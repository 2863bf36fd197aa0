#pragma once

#include <algorithm>
#include <cmath>

namespace weft::detail {

/// How far a list has been scrolled: `offset` by its host, and `shift` more by moving its rows up.
struct Scroll {
  double offset = 0;
  double shift = 0;  ///< whole pixels

  double position() const { return offset + shift; }

  friend bool operator==(const Scroll&, const Scroll&) = default;
};

/// Fits content of any height into one that a host can scroll exactly.
///
/// What does not fit is spread evenly along the scroll bar, as a shift that grows from none at the
/// top to all of it at the bottom. A jump takes the shift that belongs to its place. A step keeps
/// the one it had, so the content moves pixel for pixel and the bar drifts, until `settled` moves
/// the bar back under content that stays still.
class ScrollMap {
 public:
  ScrollMap(double content, double viewport)
      : excess_(std::max(std::ceil(content - tallest), 0.0)),
        extent_(content - excess_),
        range_(std::max(extent_ - viewport, 0.0)) {}

  /// The height that the host is given to scroll.
  double extent() const { return extent_; }

  /// The scroll that shows this position in the content, with no drift.
  Scroll at(double position) const {
    position = std::clamp(position, 0.0, range_ + excess_);
    const double shift = shift_at(position, range_ + excess_);
    return {.offset = position - shift, .shift = shift};
  }

  /// Where the host's new offset leads. A move of more than `longest_step` is a jump.
  Scroll moved(Scroll from, double offset, double longest_step) const {
    const bool at_an_end = offset <= 0 || offset >= range_ - 1;
    const bool step = std::abs(offset - from.offset) <= longest_step && !at_an_end;
    return {.offset = offset, .shift = step ? from.shift : shift_at(offset, range_)};
  }

  /// The same position, within the content and without too much drift.
  Scroll settled(Scroll scroll) const {
    const Scroll ideal = at(scroll.position());
    const bool near_an_end = std::min(scroll.offset, range_ - scroll.offset) < margin / 2;
    const bool possible = scroll.shift <= excess_;
    const double drift = std::abs(scroll.shift - ideal.shift);
    return possible && !near_an_end && drift <= most_drift ? scroll : ideal;
  }

 private:
  /// Browsers stop near 33 million device pixels, and a float holds quarters only up to here.
  static constexpr double tallest = 4'000'000;
  /// At each end the shift is constant, so that the bar and the content reach the end together.
  static constexpr double margin = 100'000;
  /// Moving the bar ends a fling, so it is rare: once it is a hundredth of its length out.
  static constexpr double most_drift = tallest / 100;

  double shift_at(double place, double range) const {
    if (excess_ == 0) return 0;
    return std::round(excess_ * std::clamp((place - margin) / (range - 2 * margin), 0.0, 1.0));
  }

  double excess_;
  double extent_;
  double range_;  ///< of the host's offset
};

}  // namespace weft::detail
