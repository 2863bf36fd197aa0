#pragma once

#include <string>

#include <weft/widgets/label.hpp>
#include <weft/widgets/ranged.hpp>

namespace weft::ui {

/// What `ui::slider` returns.
class Slider : public Ranged<DrawnControl> {
 public:
  Slider(Ranged control, detail::Setting<std::string> text) : Ranged(control), text_(text) {}

  /// What is shown and spoken in place of the bare number.
  Slider value_text(Prop<std::string> text) const {
    text_.follow(text);
    return *this;
  }

 private:
  detail::Setting<std::string> text_;
};

}  // namespace weft::ui

namespace weft::detail {

ui::Slider make_slider(Text label, NumberSlot slot, ui::Label showing);

}  // namespace weft::detail

namespace weft::ui {

/// A thumb on a track, from 0 to 100 unless it is told otherwise. A hidden label hides the value's
/// text too.
///
///     ui::slider("Zoom", zoom).min(0.5).max(4).step(0.25)
template <detail::Parsable T>
Slider slider(Text label, Signal<T> value, Label showing = Label::shown) {
  return detail::make_slider(label, detail::number_slot(value), showing);
}

}  // namespace weft::ui
