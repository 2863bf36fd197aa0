#include <weft/widgets/date_picker.hpp>

#include <weft/services/locale.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/popup.hpp>

#include "adorned_field.hpp"
#include "calendar.hpp"
#include "typed_value.hpp"

namespace weft::ui {
namespace {

/// "mm/dd/yyyy", or the locale's like.
std::string date_outline(std::string pattern) {
  for (const auto& [field, letters] : {std::pair{"%Y", "yyyy"}, {"%m", "mm"}, {"%d", "dd"}}) {
    if (const std::size_t at = pattern.find(field); at != pattern.npos) {
      pattern.replace(at, 2, letters);
    }
  }
  return pattern;
}

Reading<Date> typed_date(std::string_view text) {
  if (const std::optional<Date> date = locale().read_date(text)) return *date;
  return std::unexpected(concat("Enter a date like ", locale().date({today().year, 12, 31})));
}

std::string date_objection(Date date, const detail::DateLimits& limits) {
  if (!date.valid()) return "There is no such day";
  if (nearest_within(limits, date) == date) return {};
  const std::optional<Date> first = limits.min(), last = limits.max();
  if (!last) return concat("Enter ", locale().date(*first), " or later");
  if (!first) return concat("Enter ", locale().date(*last), " or earlier");
  return detail::range_advice("a date", locale().date(*first), locale().date(*last));
}

View calendar_button(Input input, const detail::FieldState* field, detail::Slot<Date> slot,
                     detail::DateLimits limits) {
  const auto open = signal(false);
  effect([=] {
    if (field->disabled()) open.set(false);
  });
  const auto& close = detail::keep([open] { open.set(false); });
  const auto& choose = detail::keep([=](Date date) {
    set_in_place_of_text(field, slot, date);
    open.set(false);
  });
  const auto dialog = [=, anchor = bounds_of(input, open), &choose] {
    const Box panel = calendar(slot.value, limits, choose)
                          .role("dialog")
                          .aria("aria-modal", "true")
                          .label("Choose a date")
                          .style(theme::popup);
    return popup(entering(panel, {.enter = 120}), anchor, {.align = Align::end}, Focus::trap);
  };
  const Button button = field_button("Choose a date", icon(icons::calendar))
                            .aria("aria-haspopup", "dialog")
                            .aria("aria-expanded", open)
                            .disabled([field] { return field->disabled(); })
                            .on_click([open] { open.set(!open()); });
  input.on_key("alt+ArrowDown", [open] { open.set(true); });
  return dismissible(row({button, when(open, dialog)}), open, close);
}

}  // namespace
}  // namespace weft::ui

weft::detail::FieldBox weft::detail::make_date_picker(Text label, Slot<Date> slot,
                                                      DateLimits limits, ui::Label showing) {
  FieldState* field = make_field();
  const auto shown = memo([slot] { return slot.value() ? locale().date(*slot.value()) : ""; });
  const Input input = typed_input(field, shown)
                          .placeholder(ui::date_outline(locale().date_pattern))
                          .attr("autocomplete", "off");
  const View button = ui::calendar_button(input, field, slot, limits);
  const FieldBox box =
      framed(field, ui::adorned_field(label, input, showing, {.buttons = button}), input);
  ui::read_edits(box, field, slot, ui::typed_date,
                 [limits](Date date) { return ui::date_objection(date, limits); });
  return box;
}
