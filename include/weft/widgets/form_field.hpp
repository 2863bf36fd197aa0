#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/view/field.hpp>
#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>

namespace weft {
namespace detail {

struct FieldState;
struct FormState;

/// A field with its type erased, and the setters that every kind has.
class FieldBox : public Box {
 public:
  FieldBox(Box box, FieldState* state) : Box(box), state_(state) {}

  /// Text must not be blank, a checkbox must be checked, and an option must be chosen.
  auto required(this auto self, Prop<std::string> message = "Required") {
    self.set_required(message);
    return self;
  }

  /// What to say when the text cannot be converted, in place of the conversion's own words.
  auto unreadable(this auto self, Prop<std::string> message) {
    self.set_unreadable(message);
    return self;
  }

  /// Help that stands where the message will, while there is none.
  auto hint(this auto self, Prop<std::string> text) {
    self.set_hint(text);
    return self;
  }

  /// The user cannot mend a disabled or hidden field, so it counts as valid.
  auto disabled(this auto self, Prop<bool> flag = true) {
    self.set_disabled(flag);
    return self;
  }
  auto hidden(this auto self, Prop<bool> flag = true) {
    self.set_hidden(flag);
    return self;
  }

  /// What it shows while it is empty.
  auto placeholder(this auto self, Text text) { return self.attr("placeholder", text); }
  /// What a browser may fill it with, such as "email" or "postal-code".
  auto autocomplete(this auto self, Text tokens) { return self.attr("autocomplete", tokens); }
  /// The keyboard that a touch screen shows, such as "numeric" or "email".
  auto input_mode(this auto self, Text mode) { return self.attr("inputmode", mode); }
  /// Masks what is typed.
  auto password(this auto self) { return self.attr("type", "password"); }

  /// For Weft's own use. Shows the outcome of an edit: the user's own text, and why it is no value
  /// if it is not.
  void keep_typed(std::string_view text, const std::string* fault) const;

  /// For Weft's own use.
  void add_rule(Readable<bool> holds, Readable<std::string> message) const;
  /// For Weft's own use. Counts it in a form until the current scope ends.
  FieldBox join(Signal<FormState> form) const;
  /// For Weft's own use. It is reactive.
  bool is_disabled() const;

 private:
  void set_required(Readable<std::string> message) const;
  void set_unreadable(Readable<std::string> message) const;
  void set_hint(Readable<std::string> text) const;
  void set_disabled(Readable<bool> flag) const;
  void set_hidden(Readable<bool> flag) const;

  FieldState* state_;
};

FieldBox make_text_field(Text label, Readable<std::string> shown, ui::Label showing);
FieldBox make_checkbox_field(Text label, Signal<bool> checked);
/// `state` is null unless it is a `ui::Control`.
FieldBox make_field_around(Box control, const ControlState* state, Readable<bool> blank);

}  // namespace detail

namespace ui {

/// A control with its label, and a line beneath for its hint or message. Its style is that of them
/// all together. Its attributes and events are the control's.
template <class T>
class FormField : public detail::FieldBox {
 public:
  FormField(FieldBox box, Signal<T> value) : FieldBox(box), value_(value) {}

  /// Adds a rule. It may read any signal, and so other fields. The first that fails is shown.
  ///
  ///     form.field("Guests", &Booking::guests).check([](int n) { return n < 9; }, "Up to 8")
  template <class F>
  auto check(this auto self, F holds, Prop<std::string> message) {
    if constexpr (std::is_invocable_r_v<bool, F&, const T&>) {
      self.add_rule(
          Prop<bool>([holds = std::move(holds), value = self.FormField::value_]() mutable {
            return holds(value());
          }),
          message);
    } else if constexpr (std::is_invocable_r_v<bool, F&>) {
      self.add_rule(Prop<bool>(std::move(holds)), message);
    } else {
      static_assert(false,
                    "weft: check takes a function from the field's value, or from nothing, to a "
                    "bool");
    }
    return self;
  }

 private:
  Signal<T> value_;
};

}  // namespace ui
}  // namespace weft
