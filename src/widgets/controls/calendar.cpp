#include "calendar.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <weft/services/locale.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

// Six weeks hold any month, and keep the calendar at one height.
constexpr int calendar_weeks = 6, calendar_cell_size = 32, calendar_gap = 4;

constexpr auto calendar_cell_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .align(Align::center)
      .justify(Justify::center)
      .width(calendar_cell_size)
      .height(calendar_cell_size)
      .unselectable();
});

constexpr auto calendar_day_style = constant_style([] {
  return Style()
      .with(calendar_cell_style)
      .font_size(14)
      .radius(theme::radius)
      .border(1, transparent)
      .cursor(Cursor::pointer)
      .when_current(Style().border_color(theme::accent).font_weight(650))
      .when_focused(Style().outline(2, theme::accent, 1));
});

/// Its cells stay while the month changes, so the focus is never lost.
struct CalendarState {
  Readable<std::optional<Date>> chosen;
  detail::DateLimits limits;
  FunctionRef<void(Date)> choose;
  Date current_day = today();
  int first_weekday = locale().first_weekday;
  Signal<Date> wanted = signal(chosen.peek().value_or(current_day).plus_days(0));
  std::array<ElementRef, 7 * calendar_weeks> cells{};

  /// The day that the keyboard is on. Its month is the one that is shown.
  Date cursor() const { return nearest_within(limits, wanted()); }
  Date month() const { return {cursor().year, cursor().month, 1}; }
  int column_of(Date date) const { return (((date.weekday() - first_weekday) % 7) + 7) % 7; }
  bool allows(Date date) const { return nearest_within(limits, date) == date; }

  /// Nothing beyond the years that a `Date` has.
  std::optional<Date> day_in(int cell) const {
    const Date first = month();
    const int offset = cell - column_of(first);
    const Date day = first.plus_days(offset);
    return day.serial() == first.serial() + offset ? std::optional(day) : std::nullopt;
  }

  void focus_cursor() const { cells[column_of(month()) + cursor().day - 1].focus(); }

  std::optional<Date> day_for(const KeyEvent& key) const {
    if (key.ctrl || key.alt || key.meta) return std::nullopt;
    const Date from = cursor();
    if (key.key == "ArrowLeft") return from.plus_days(-1);
    if (key.key == "ArrowRight") return from.plus_days(1);
    if (key.key == "ArrowUp") return from.plus_days(-7);
    if (key.key == "ArrowDown") return from.plus_days(7);
    if (key.key == "Home") return from.plus_days(-column_of(from));
    if (key.key == "End") return from.plus_days(6 - column_of(from));
    if (key.key == "PageUp") return from.plus_months(key.shift ? -12 : -1);
    if (key.key == "PageDown") return from.plus_months(key.shift ? 12 : 1);
    return std::nullopt;
  }
};

Style calendar_day_look(const CalendarState& state, std::optional<Date> day) {
  if (!day || !state.allows(*day)) return Style().opacity(0.35).cursor(Cursor::not_allowed);
  if (day == state.chosen()) return Style().background(theme::accent).color(theme::surface);
  return Style()
      .color(day->month == state.cursor().month ? theme::text : theme::muted)
      .when_hovered(Style().background(theme::wash));
}

View calendar_day(CalendarState* state, int cell) {
  const auto day = memo([=] { return state->day_in(cell); });
  const auto usable = [=] { return day() && state->allows(*day()); };
  const auto choose = [=] {
    if (usable()) state->choose(*day());
  };
  state->cells[cell] = element_ref();
  return Box("div", [=] { return day() ? std::optional(day()->day) : std::nullopt; })
      .role("gridcell")
      .label([=] { return day().transform([](Date date) { return locale().date(date); }); })
      .aria("aria-selected", [=] { return true_or_absent(day() && day() == state->chosen()); })
      .aria("aria-current", [=] { return day() == state->current_day ? "date" : nullptr; })
      .aria("aria-disabled", [=] { return true_or_absent(!usable()); })
      .tab_index([=] { return day() == state->cursor() ? 0 : -1; })
      .ref(state->cells[cell])
      .style(calendar_day_style)
      .style([=] { return calendar_day_look(*state, day()); })
      .on_click(choose)
      .on_key("Enter", choose)
      .on_key(" ", choose);
}

View calendar_weekdays(const CalendarState& state) {
  std::vector<View> names;
  for (int column = 0; column < 7; ++column) {
    const int weekday = (((state.first_weekday + column) % 7) + 7) % 7;
    names.push_back(Box("div", Box("span", locale().short_weekdays[weekday]).ellipsis())
                        .role("columnheader")
                        .label(locale().weekdays[weekday])
                        .style(calendar_cell_style));
  }
  return row(names).role("row").gap(calendar_gap).font_size(12).color(theme::muted);
}

Box calendar_grid(CalendarState* state) {
  std::vector<View> weeks{calendar_weekdays(*state)};
  for (int week = 0; week < calendar_weeks; ++week) {
    std::vector<View> days;
    days.reserve(7);
    for (int day = 0; day < 7; ++day) days.push_back(calendar_day(state, (7 * week) + day));
    weeks.push_back(row(days).role("row").gap(calendar_gap));
  }
  return column(weeks).role("grid").gap(calendar_gap).on_key_down([state](const KeyEvent& key) {
    const std::optional<Date> next = state->day_for(key);
    if (!next) return;
    key.prevent_default();
    state->wanted.set(*next);
    state->focus_cursor();
  });
}

// At a limit it keeps the focus, which a button that is truly disabled would drop.
View calendar_turn(const CalendarState* state, Text label, Icon shape, int months) {
  const auto stuck = memo([=] {
    const Date there = nearest_within(state->limits, state->cursor().plus_months(months));
    return there.month == state->cursor().month;
  });
  return icon_button(label, shape)
      .aria("aria-disabled", [=] { return true_or_absent(stuck()); })
      .style([=] { return stuck() ? Style().opacity(0.35).cursor(Cursor::not_allowed) : Style(); })
      .on_click([=] {
        if (!stuck()) state->wanted.set(state->cursor().plus_months(months));
      });
}

}  // namespace

Date nearest_within(const detail::DateLimits& limits, Date date) {
  if (limits.max()) date = std::min(date, limits.max()->plus_days(0));
  return limits.min() ? std::max(date, limits.min()->plus_days(0)) : date;
}

Box calendar(Readable<std::optional<Date>> chosen, detail::DateLimits limits,
             FunctionRef<void(Date)> choose) {
  CalendarState* state = &detail::keep(CalendarState{chosen, limits, choose});
  const std::string title_id = unique_id();
  const Box title =
      Box("div", [state] { return locale().date(state->month(), locale().month_pattern); })
          .id(title_id)
          .aria("aria-live", "polite")
          .font_weight(600);
  const Box header = row({calendar_turn(state, "Previous month", icons::chevron_left, -1), title,
                          calendar_turn(state, "Next month", icons::chevron_right, 1)})
                         .justify(Justify::space_between);
  const Box grid = calendar_grid(state).aria("aria-labelledby", title_id);
  untrack([state] { state->focus_cursor(); });
  return column({header, grid}).gap(4).padding(12);
}

}  // namespace weft::ui
