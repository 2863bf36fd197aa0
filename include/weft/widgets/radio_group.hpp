#pragma once

#include <type_traits>

#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/options.hpp>

namespace weft {
namespace detail {

ui::Control<> make_radio_group(Text label, Picker picker, ui::Label showing);

}  // namespace detail

namespace ui {

/// Radio buttons, one beneath another. None is checked while no option has the signal's value.
///
///     ui::radio_group("Start in", tab, {{Tab::inbox, "Inbox"}, {Tab::settings, "Settings"}})
template <class T>
Control<> radio_group(Text label, Signal<T> value, std::type_identity_t<Options<T>> options,
                      Label showing = Label::shown) {
  return detail::make_radio_group(label, detail::picker(value, options), showing);
}

}  // namespace ui
}  // namespace weft
