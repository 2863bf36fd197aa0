#pragma once

#include <string>
#include <utility>

#include <weft/reactive/signal.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/label.hpp>

namespace weft::ui {

/// What `ui::text_field` and `ui::text_area` return. Its style is that of the field and label
/// together. Its attributes and events are the field's.
class TextField : public Box {
 public:
  explicit TextField(Box box) : Box(box) {}

  /// What it shows while it is empty.
  TextField placeholder(Text text) const { return attr("placeholder", text); }
  /// While the flag holds, it cannot be edited or focused.
  TextField disabled(Flag flag = true) const { return attr("disabled", flag); }
  /// While the flag holds, its text can be selected but not edited.
  TextField readonly(Flag flag = true) const { return attr("readonly", flag); }
  /// While the flag holds, it is marked as one that must be filled in.
  TextField required(Flag flag = true) const { return attr("required", flag); }

  /// Handles Enter, in place of submitting the field's form.
  template <class F>
  TextField on_enter(F action) const {
    return on_key("Enter", std::move(action));
  }
};

/// One line of text, which shows `value` and sets it on each edit.
///
///     ui::text_field("Name", name).on_enter(save)
TextField text_field(Text label, Signal<std::string> value, Label showing = Label::shown);

template <class T>
  requires(!std::convertible_to<T, Signal<std::string>>)
TextField text_field(Text label, T /*value*/, Label showing = Label::shown) {
  static_assert(false, "weft: a text field edits a Signal<std::string>");
  return text_field(label, {}, showing);
}

}  // namespace weft::ui
