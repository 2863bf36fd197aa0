#pragma once

#include <string>
#include <type_traits>

#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/options.hpp>

namespace weft {
namespace ui {

/// What `ui::select` returns.
class Select : public DrawnControl {
 public:
  /// For Weft's own use.
  static Select make(Text label, detail::Picker picker, Label showing);

  /// What it shows while no option has the signal's value.
  Select placeholder(Prop<std::string> text) const {
    placeholder_.follow(text);
    return *this;
  }

 private:
  Select(DrawnControl control, detail::Setting<std::string> placeholder)
      : DrawnControl(control), placeholder_(placeholder) {}

  detail::Setting<std::string> placeholder_;
};

/// A field that shows the chosen option, and opens a list of them all.
///
///     ui::select("Start in", tab, {{Tab::inbox, "Inbox"}, {Tab::settings, "Settings"}})
template <class T>
Select select(Text label, Signal<T> value, std::type_identity_t<Options<T>> options,
              Label showing = Label::shown) {
  return Select::make(label, detail::picker(value, options), showing);
}

}  // namespace ui
}  // namespace weft
