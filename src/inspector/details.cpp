#include "details.hpp"

#include <algorithm>
#include <cmath>

#include <weft/view/regions.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/tabs.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::inspector {
namespace {

namespace theme = ui::theme;

Box code_text(std::string_view text, Color color) {
  return ui::text(text).font(Font::monospace).font_size(12).color(color).break_words().min_width(0);
}

Box remark(Text text) { return ui::text(text).color(theme::muted).font_size(13); }

View settings_view(const std::vector<Setting>& settings) {
  if (settings.empty()) return remark("It has none.");
  std::vector<View> cells;
  for (const auto& [name, value] : settings) {
    cells.push_back(code_text(name, theme::code_keyword));
    cells.push_back(code_text(value, theme::text));
  }
  return ui::grid({fr(2), fr(3)}, cells).gap(3, 12);
}

/// Takes what comes before the next `end`, and that too.
std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

View binding_line(std::string_view line) {
  const int depth = take_until(line, '\t').front() - '0';
  const std::string_view kind = take_until(line, '\t');
  if (depth == 0) return code_text(kind, theme::code_keyword).font_weight(700).margin(4, 0, 0, 0);
  const std::string_view value = take_until(line, '\t');
  const Box chip = ui::text(kind).font_size(11).padding(0, 6).radius(5).shrink(0);
  return ui::row(
             {
                 kind == "memo" ? chip.background(theme::wash).color(theme::text)
                                : chip.background(theme::accent_wash).color(theme::accent),
                 code_text(value, value.starts_with('"') ? theme::code_string : theme::code_number)
                     .grow(),
                 code_text(line, theme::muted).shrink(0),
             })
      .gap(8)
      .padding(0, 0, 0, 14 * depth);
}

View bindings_view(const std::string& bindings) {
  if (bindings.empty()) return remark("It follows no signal.");
  std::vector<View> lines;
  for (std::string_view rest = bindings; !rest.empty();) {
    lines.push_back(binding_line(take_until(rest, '\n')));
  }
  return ui::column(lines).gap(4);
}

std::string box_summary(const std::optional<geometry::Rect>& box) {
  if (!box) return "Not laid out";
  const auto tidy = [](double length) { return Digits(std::round(length * 100) / 100); };
  return concat(tidy(box->width), " × ", tidy(box->height), " at ", tidy(box->x), ", ",
                tidy(box->y));
}

View element_view(Readable<std::optional<Details>> chosen, Signal<std::size_t> tab) {
  const auto part = [=](auto member, auto view) {
    return [=] { return match([=] { return *chosen().*member; }, view); };
  };
  const auto title = [=] { return concat('<', chosen()->element.tag, '>'); };
  return ui::column({
                        ui::row({
                                    ui::text(title).font(Font::monospace).font_weight(700),
                                    remark([=] { return chosen()->element.role; }).grow(),
                                    remark([=] { return box_summary(chosen()->box); }),
                                })
                            .wrap()
                            .gap(0, 8),
                        ui::tabs("Details", tab,
                                 {{"Signals", part(&Details::bindings, bindings_view)},
                                  {"Attributes", part(&Details::attributes, settings_view)},
                                  {"Style", part(&Details::style, settings_view)}})
                            .shrink(0)
                            .font_size(13),
                    })
      .shrink(0)
      .gap(2)
      .padding(10, 14);
}

}  // namespace

View details_view(Readable<std::optional<Details>> chosen) {
  const auto tab = signal<std::size_t>(0);
  return when(
      [=] { return chosen().has_value(); }, [=] { return element_view(chosen, tab); },
      [] { return remark("Choose an element, or pick one in the app.").margin(automatic); });
}

}  // namespace weft::inspector
