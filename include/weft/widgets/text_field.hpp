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
  auto placeholder(this auto self, Text text) { return self.attr("placeholder", text); }
  /// While the flag holds, it cannot be edited or focused.
  auto disabled(this auto self, Flag flag = true) { return self.attr("disabled", flag); }
  /// While the flag holds, its text can be selected but not edited.
  auto readonly(this auto self, Flag flag = true) { return self.attr("readonly", flag); }
  /// While the flag holds, it is marked as one that must be filled in.
  auto required(this auto self, Flag flag = true) { return self.attr("required", flag); }

  /// Handles Enter, in place of submitting the field's form.
  template <class F>
  auto on_enter(this auto self, F action) {
    return self.on_key("Enter", std::move(action));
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
