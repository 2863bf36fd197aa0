#pragma once

#include <type_traits>

#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/options.hpp>

namespace weft {
namespace detail {

ui::Control<> make_segmented(Text label, Picker picker, ui::Label showing);

}  // namespace detail

namespace ui {

/// A few short options side by side. To the keyboard and to screen readers they are radio buttons.
///
///     ui::segmented("Show", tab, {{Tab::inbox, "Inbox"}, {Tab::settings, "Settings"}})
template <class T>
Control<> segmented(Text label, Signal<T> value, std::type_identity_t<Options<T>> options,
                    Label showing = Label::shown) {
  return detail::make_segmented(label, detail::picker(value, options), showing);
}

}  // namespace ui
}  // namespace weft
