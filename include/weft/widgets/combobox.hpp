#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include <weft/widgets/control.hpp>
#include <weft/widgets/text_field.hpp>

namespace weft::ui {

/// A parameter that takes strings in braces, or a vector, signal or lambda that gives them.
class Suggestions : public Prop<std::vector<std::string>> {
 public:
  using Prop::Prop;
  Suggestions(std::initializer_list<std::string> all) : Suggestions(std::vector(all)) {}
};

/// What `ui::combobox` returns.
class Combobox : public Control<TextField> {
 public:
  /// For Weft's own use.
  Combobox(Control<TextField> control, Signal<bool> filtered)
      : Control(control), filtered_(filtered) {}

  /// Offers every suggestion, in the order given: for when the app or a server does the search.
  Combobox unfiltered() const {
    filtered_.set(false);
    return *this;
  }

 private:
  Signal<bool> filtered_;
};

/// A text field that offers the suggestions that match what is typed, the best first. It takes any
/// other text too.
///
///     ui::combobox("City", query, {"Leeds", "Lisbon", "London"})
Combobox combobox(Text label, Signal<std::string> text, Suggestions suggestions,
                  Label showing = Label::shown);

}  // namespace weft::ui
