#pragma once

#include <cstddef>

#include "lengths.hpp"

/// CSS Box Alignment. Offsets are from the flex-start side, which is the end if `reversed`.
namespace weft::layout {

/// Where one thing goes, given the room that it leaves free.
constexpr double align(Alignment alignment, double free, bool reversed = false) {
  using enum Alignment;
  const bool is_safe = alignment >= space_around;
  if (is_safe && free < 0) alignment = start;
  switch (alignment) {
    case start: return reversed ? free : 0;
    case end:
    case safe_end: return reversed ? 0 : free;
    case flex_end:
    case safe_flex_end: return free;
    case center:
    case safe_center:
    case space_around:
    case space_evenly: return snap(free / 2);
    default: return 0;
  }
}

/// Shares out free room around a series of things.
class Distribution {
 public:
  constexpr Distribution(Alignment alignment, double free, std::size_t count,
                         bool reversed = false) {
    const auto things = static_cast<double>(count);
    if (free > 0 && count > 1 && alignment == Alignment::space_between) {
      between_ = free / (things - 1);
    } else if (free > 0 && count > 1 && alignment == Alignment::space_around) {
      between_ = free / things;
      before_ = between_ / 2;
    } else if (free > 0 && count > 1 && alignment == Alignment::space_evenly) {
      before_ = between_ = free / (things + 1);
    } else {
      before_ = align(alignment, free, reversed);
    }
  }

  /// How far the thing at `index` moves.
  constexpr double shift(std::size_t index) const {
    if (between_ == 0) return before_;
    return snap((before_ + between_ * static_cast<double>(index)) * (1 + 1e-12));
  }

 private:
  double before_ = 0;
  double between_ = 0;
};

}  // namespace weft::layout
