#include "flex_line.hpp"

#include <cmath>

namespace weft::layout {
namespace {

class Flexing {
 public:
  Flexing(std::span<FlexItem> line, Axis axis, double room)
      : line_(line), axis_(axis), room_(room) {
    double hypothetical = 0;
    for (const FlexItem& item : line) hypothetical += item.main;
    growing_ = hypothetical < room;
    for (FlexItem& item : line) {
      item.frozen = factor(item) == 0 || (growing_ ? item.base > item.main : item.base < item.main);
    }
    initial_free_ = free_space();
  }

  /// Returns whether a limit got in the way, so that there is more to do.
  bool distribute() {
    double factors = 0;
    double weights = 0;
    for (const FlexItem& item : line_) {
      if (item.frozen) continue;
      factors += factor(item);
      weights += weight(item);
    }
    if (factors == 0) return false;
    double free = free_space();
    if (factors < 1 && std::abs(initial_free_ * factors) < std::abs(free)) {
      free = snap(initial_free_ * factors);
    }
    if (growing_ != (free > 0)) free = 0;

    Shares shares(free, weights);
    double violation = 0;
    for (FlexItem& item : line_) {
      if (item.frozen) continue;
      item.main = item.base + shares.take(weight(item));
      violation += item.main_limits.clamp(item.main) - item.main;
    }
    bool froze = false;
    for (FlexItem& item : line_) {
      if (item.frozen) continue;
      const double clamped = item.main_limits.clamp(item.main);
      item.frozen = (clamped - item.main) * violation > 0;
      item.main = clamped;
      froze |= item.frozen;
    }
    return froze;
  }

 private:
  double factor(const FlexItem& item) const {
    return as_factor(growing_ ? item.style().flex_grow : item.style().flex_shrink);
  }

  double weight(const FlexItem& item) const {
    return growing_ ? factor(item) : factor(item) * (item.base - item.frame[axis_]);
  }

  double free_space() const {
    double free = room_;
    for (const FlexItem& item : line_) free -= item.frozen ? item.main : item.base;
    return free;
  }

  std::span<FlexItem> line_;
  Axis axis_;
  double room_;
  bool growing_;
  double initial_free_;
};

}  // namespace

void flex(std::span<FlexItem> line, Axis axis, double room) {
  Flexing flexing(line, axis, room);
  while (flexing.distribute()) {
  }
}

}  // namespace weft::layout
