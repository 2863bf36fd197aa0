#include <weft/widgets/number_field.hpp>

#include <cmath>

#include <weft/services/locale.hpp>

#include "adorned_field.hpp"
#include "number_line.hpp"
#include "typed_value.hpp"

namespace weft::ui {
namespace {

/// A number field's state. Each function is reactive.
struct SpinButton {
  detail::NumberSlot slot;
  detail::NumberLimits limits;
  const Locale* language = &locale();
  detail::FieldState* field = detail::make_field();

  NumberLine line() const { return {slot, limits}; }
  std::optional<double> min() const { return limit(limits.min(), line().min); }
  std::optional<double> max() const { return limit(limits.max(), line().max); }

  static std::optional<double> limit(double given, double in_force) {
    return std::isfinite(given) ? std::optional(in_force) : std::nullopt;
  }

  /// It has no groups, which would be out of place after any edit.
  std::string text_of(double number) const {
    const int decimals = decimals_in(line().step);
    std::string text(decimals_in(number) < decimals ? fixed(number, decimals) : Digits(number));
    const std::size_t point = text.find('.');
    return point == text.npos ? text : text.replace(point, 1, language->decimal);
  }

  Reading<double> read(std::string_view text) const {
    const std::optional<double> number = language->read_number(text);
    if (number && (!slot.whole || *number == std::floor(*number))) return *number;
    return std::unexpected(detail::number_advice(slot.whole));
  }

  std::string objection(double number) const {
    const NumberLine allowed = line();
    if (allowed.clamped(number) == number) return {};
    const std::string least = text_of(allowed.min), most = text_of(allowed.max);
    if (min() && max()) return detail::range_advice("a number", least, most);
    if (std::isnan(number)) return detail::number_advice(slot.whole);
    return number < allowed.min ? concat("Enter ", least, " or more")
                                : concat("Enter ", most, " or less");
  }

  double after(int steps) const {
    const std::optional<double> now = slot.value();
    return now && std::isfinite(*now) ? line().moved(*now, steps) : line().clamped(0);
  }

  std::optional<double> value_for(const KeyEvent& key) const {
    if (key.ctrl || key.alt || key.meta || key.shift || key.composing) return std::nullopt;
    if (key.key == "ArrowUp") return after(1);
    if (key.key == "ArrowDown") return after(-1);
    if (key.key == "PageUp") return after(10);
    if (key.key == "PageDown") return after(-10);
    if (key.key == "Home") return min();
    return key.key == "End" ? max() : std::nullopt;
  }
};

// The arrow keys do the same, so Tab passes these by.
View step_button(const SpinButton* spin, Text label, Icon shape, int steps) {
  return field_button(label, icon(shape))
      .tab_index(-1)
      .disabled([=] { return spin->field->disabled() || spin->slot.value() == spin->after(steps); })
      .on_click([=] {
        set_in_place_of_text(spin->field, spin->slot, spin->after(steps));
        spin->field->control.focus();
      });
}

detail::FieldBox spin_field(Text label, const SpinButton* spin, Label showing) {
  const auto shown =
      memo([spin] { return spin->slot.value() ? spin->text_of(*spin->slot.value()) : ""; });
  // A phone's keypads for numbers have no minus sign.
  const auto keypad = [spin] {
    return spin->line().min < 0 ? "text" : (spin->slot.whole ? "numeric" : "decimal");
  };
  const Input input = detail::typed_input(spin->field, shown)
                          .role("spinbutton")
                          .attr("inputmode", keypad)
                          .attr("autocomplete", "off")
                          .aria("aria-valuenow", spin->slot.value)
                          .aria("aria-valuemin", [spin] { return spin->min(); })
                          .aria("aria-valuemax", [spin] { return spin->max(); })
                          .on_key_down([spin](const KeyEvent& key) {
                            const std::optional<double> next = spin->value_for(key);
                            if (!next) return;
                            key.prevent_default();
                            key.stop_propagation();
                            set_in_place_of_text(spin->field, spin->slot, *next);
                          });
  const View buttons = {step_button(spin, "Decrease", icons::minus, -1),
                        step_button(spin, "Increase", icons::plus, 1)};
  const detail::FieldBox box = detail::framed(
      spin->field, adorned_field(label, input, showing, {.buttons = buttons, .button_count = 2}),
      input);
  read_edits(
      box, spin->field, spin->slot, [spin](std::string_view text) { return spin->read(text); },
      [spin](double number) { return spin->objection(number); });
  return box;
}

}  // namespace
}  // namespace weft::ui

namespace weft::detail {

NumberLimits no_limits() {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  return {.min = Setting(-infinity), .max = Setting(infinity)};
}

FieldBox make_number_field(Text label, NumberSlot slot, NumberLimits limits, ui::Label showing) {
  return ui::spin_field(label, &keep(ui::SpinButton{slot, limits}), showing);
}

}  // namespace weft::detail
