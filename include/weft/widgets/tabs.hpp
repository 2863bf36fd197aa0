#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/view/box.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/options.hpp>
#include <weft/widgets/section.hpp>

namespace weft {
namespace detail {

Box tabs(Text label, const Picker& picker, View panel);

}  // namespace detail

namespace ui {

/// A row of tabs above the chosen one's panel. The first is chosen at the start.
///
///     ui::tabs("Account", {
///         {"Profile", [=] { return ui::text_field("Name", name); }},
///         {"Billing", [] { return ui::text("No invoices yet"); }},
///     })
Box tabs(Text label, std::vector<Section> sections);

/// The same, with the position of the chosen one in a signal.
Box tabs(Text label, Signal<std::size_t> chosen, std::vector<Section> sections);

/// A tab for each option, and those may change. The panel is `panel(chosen())`, as with `match`.
///
///     ui::tabs("Files", name, {{"a.txt", "Plan"}, {"b.txt", "Notes"}},
///              [](const std::string& file) { return ui::text(file); })
template <class T, std::invocable<const T&> F>
Box tabs(Text label, Signal<T> chosen, std::type_identity_t<Options<T>> options, F panel) {
  const detail::Picker picker = detail::picker(chosen, options);
  const auto offered = [index = picker.chosen] { return index().has_value(); };
  return detail::tabs(label, picker, when(offered, [chosen, panel = std::move(panel)] {
                        return match(chosen, panel);
                      }));
}

}  // namespace ui
}  // namespace weft
