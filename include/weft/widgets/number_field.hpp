#pragma once

#include <weft/widgets/form_field.hpp>
#include <weft/widgets/ranged.hpp>

namespace weft {
namespace detail {

NumberLimits no_limits();
FieldBox make_number_field(Text label, NumberSlot slot, NumberLimits limits, ui::Label showing);

}  // namespace detail

namespace ui {

/// A field for a number in the locale's form, with buttons and keys that step it. An optional
/// number may be left blank. Text that is no such number leaves the value as it was, and the line
/// beneath says why.
///
///     ui::number_field("Guests", count).min(1).max(8)
template <class T>
  requires detail::Parsable<detail::Plain<T>>
Ranged<FormField<T>> number_field(Text label, Signal<T> value, Label showing = Label::shown) {
  const detail::NumberLimits limits = detail::no_limits();
  return {{detail::make_number_field(label, detail::number_slot(value), limits, showing), value},
          limits};
}

}  // namespace ui
}  // namespace weft
