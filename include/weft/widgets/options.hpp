#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>

namespace weft {
namespace ui {

/// One of the values that a radio group, a segmented control or a select offers.
template <class T>
struct Option {
  T value;                ///< what choosing it sets
  std::string label;      ///< what is shown for it
  bool disabled = false;  ///< it is shown, and cannot be chosen

  friend bool operator==(const Option&, const Option&) = default;
};

/// A parameter that takes options in braces, or a vector, signal or lambda that gives them.
template <class T>
class Options : public Prop<std::vector<Option<T>>> {
 public:
  using Prop<std::vector<Option<T>>>::Prop;
  Options(std::initializer_list<Option<T>> options) : Options(std::vector(options)) {}
};

}  // namespace ui

namespace detail {

struct Offer {
  std::string label;
  bool disabled = false;

  friend bool operator==(const Offer&, const Offer&) = default;
};

/// A signal and its options by position, so that a control need not be a template.
struct Picker {
  Readable<std::vector<Offer>> offers;
  Readable<std::optional<std::size_t>> chosen;  ///< empty while no option has the signal's value
  FunctionRef<void(std::size_t)> choose;
};

template <class T>
Picker picker(Signal<T> value, ui::Options<T> options) {
  const auto offers = [options] {
    std::vector<Offer> all;
    for (const ui::Option<T>& option : options()) all.push_back({option.label, option.disabled});
    return all;
  };
  const auto chosen = [value, options]() -> std::optional<std::size_t> {
    const std::vector<ui::Option<T>>& all = options();
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (all[index].value == value()) return index;
    }
    return std::nullopt;
  };
  return {memo(offers), memo(chosen),
          keep([value, options](std::size_t index) { value.set(options.peek()[index].value); })};
}

}  // namespace detail
}  // namespace weft
