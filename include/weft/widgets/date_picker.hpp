#pragma once

#include <concepts>
#include <optional>

#include <weft/services/date.hpp>
#include <weft/widgets/form_field.hpp>

namespace weft {
namespace detail {

struct DateLimits {
  Setting<std::optional<Date>> min{std::nullopt}, max{std::nullopt};
};

FieldBox make_date_picker(Text label, Slot<Date> slot, DateLimits limits, ui::Label showing);

}  // namespace detail

namespace ui {

/// What `ui::date_picker` returns.
template <class T>
class DatePicker : public FormField<T> {
 public:
  DatePicker(FormField<T> field, detail::DateLimits limits)
      : FormField<T>(field), limits_(limits) {}

  /// The earliest day that the user may give it, if there is one.
  DatePicker min(Prop<std::optional<Date>> first) const {
    limits_.min.follow(first);
    return *this;
  }
  /// The latest.
  DatePicker max(Prop<std::optional<Date>> last) const {
    limits_.max.follow(last);
    return *this;
  }

 private:
  detail::DateLimits limits_;
};

/// A field for a date in the locale's form, with a button that opens a calendar. An optional date
/// may be left blank. Text that is no such date leaves the value as it was, and the line beneath
/// says why.
///
///     ui::date_picker("Due", signal<std::optional<Date>>()).min(today())
template <class T>
  requires std::same_as<detail::Plain<T>, Date>
DatePicker<T> date_picker(Text label, Signal<T> value, Label showing = Label::shown) {
  const detail::DateLimits limits;
  const auto slot = detail::slot_of<Date>(value, [](Date date) { return date; });
  return {{detail::make_date_picker(label, slot, limits, showing), value}, limits};
}

}  // namespace ui
}  // namespace weft
