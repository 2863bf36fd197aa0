#pragma once

#include <concepts>
#include <limits>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/widgets/control.hpp>

namespace weft {
namespace detail {

struct NumberLimits {
  Setting<double> min, max, step{1};
};

/// A number of any type, as a double.
struct NumberSlot : Slot<double> {
  bool whole;
  double lowest, highest;  ///< that both its type and a double hold
};

template <class T>
NumberSlot number_slot(Signal<T> value) {
  using Number = Plain<T>;
  const auto widened = [](Number number) {
    // The double nearest to 0.1f is 0.10000000149.
    if constexpr (std::same_as<Number, float>) {
      return parse_number<double>(Digits(number)).value_or(number);
    } else {
      return static_cast<double>(number);
    }
  };
  constexpr double most_exact = 0x1p53 - 1;
  constexpr bool whole = std::integral<Number>;
  constexpr auto lowest = static_cast<double>(std::numeric_limits<Number>::lowest());
  constexpr auto highest = static_cast<double>(std::numeric_limits<Number>::max());
  return {slot_of<double>(value, widened), whole,
          whole && lowest < -most_exact ? -most_exact : lowest,
          whole && highest > most_exact ? most_exact : highest};
}

}  // namespace detail

namespace ui {

/// A control for a number, with the setters of its limits.
template <class Base>
class Ranged : public Base {
 public:
  Ranged(Base control, detail::NumberLimits limits) : Base(control), limits_(limits) {}

  /// The least that the user may give it.
  auto min(this auto self, Prop<double> least) {
    self.Ranged::limits_.min.follow(least);
    return self;
  }
  /// The most that the user may give it.
  auto max(this auto self, Prop<double> most) {
    self.Ranged::limits_.max.follow(most);
    return self;
  }
  /// How far an arrow key moves it, which is 1 unless this says otherwise.
  auto step(this auto self, Prop<double> size) {
    self.Ranged::limits_.step.follow(size);
    return self;
  }

 private:
  detail::NumberLimits limits_;
};

}  // namespace ui
}  // namespace weft
