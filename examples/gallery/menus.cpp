#include <cstdint>
#include <string>
#include <vector>

#include <weft/widgets/combobox.hpp>
#include <weft/widgets/command_palette.hpp>
#include <weft/widgets/context_menu.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/menu.hpp>
#include <weft/widgets/menu_bar.hpp>
#include <weft/widgets/select.hpp>
#include <weft/widgets/theme.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

enum class NoteOrder : std::uint8_t { title, edited, size };
enum class IssuePriority : std::uint8_t { none, urgent, high, medium, low };

/// A command that only says what it would have done.
ui::Command pretend(const char* label, Signal<std::string> last) {
  return ui::command(label, [=] { last.set(label); });
}

View last_command(Signal<std::string> last, Text test_id) {
  return ui::text("Last command: ", ui::span(last).test_id(test_id).color(ui::theme::text))
      .font_size(14)
      .color(ui::theme::muted);
}

/// Written once, for both the menu bar and the palette.
ui::Commands notebook_menus(Signal<std::string> last, Signal<bool> palette) {
  auto wrap = signal(true);
  auto order = signal(NoteOrder::edited);
  auto nothing_undone = [=] { return last() != "Undo"; };
  return {
      ui::submenu("File",
                  {
                      pretend("New note", last).icon(ui::icons::plus).shortcut("alt+n"),
                      pretend("Save", last).icon(ui::icons::save).shortcut("ctrl+s"),
                      ui::menu_separator(),
                      ui::submenu("Export", {pretend("Markdown", last), pretend("PDF", last)}),
                  }),
      ui::submenu("Edit",
                  {
                      pretend("Undo", last).icon(ui::icons::undo).shortcut("alt+z"),
                      pretend("Redo", last)
                          .icon(ui::icons::redo)
                          .shortcut("alt+shift+z")
                          .disabled(nothing_undone),
                  }),
      ui::submenu("View",
                  {
                      ui::command("All commands", [=] { palette.set(true); }).shortcut("ctrl+k"),
                      ui::check_command("Wrap lines", wrap),
                      ui::menu_separator(),
                      ui::radio_commands("Sort by", order,
                                         {{NoteOrder::title, "Title"},
                                          {NoteOrder::edited, "Last edited"},
                                          {NoteOrder::size, "Size"}}),
                  }),
  };
}

View notebook_exhibits() {
  auto last = signal("none");
  auto palette = signal(false);
  const ui::Commands menus = notebook_menus(last, palette);
  const Box bar =
      ui::menu_bar("Notebook", menus).padding(3).border(1, ui::theme::divider).radius(10);
  return {
      exhibit("Menu bar", {bar, last_command(last, "bar-command")}),
      exhibit("Command palette",
              {
                  ui::row(ui::button("Search commands", [=] { palette.set(true); })),
                  ui::text("Or press Ctrl+K.").font_size(14).color(ui::theme::muted),
                  ui::command_palette("Commands", palette, menus),
              }),
  };
}

View issue_menu_exhibits() {
  auto last = signal("none");
  auto watching = signal(false);
  const ui::Commands actions = {
      pretend("Rename", last).icon(ui::icons::edit).shortcut("F2"),
      pretend("Duplicate", last).icon(ui::icons::copy),
      ui::submenu("Move to",
                  {pretend("Backlog", last), pretend("In progress", last), pretend("Done", last)})
          .icon(ui::icons::folder),
      ui::check_command("Watch", watching),
      pretend("Archive", last).disabled(),
      ui::menu_separator(),
      pretend("Delete", last).icon(ui::icons::trash).danger(),
  };
  const Box issue =
      ui::column(
          {ui::text("Fix the sign-in page").font_weight(500),
           ui::text("Right-click, or press Shift+F10.").font_size(14).color(ui::theme::muted)})
          .role("group")
          .label("Issue")
          .tab_index(0)
          .style(ui::theme::control())
          .padding(12, 14)
          .border(1, ui::theme::edge);
  return {
      exhibit("Menu", {ui::row({ui::menu("Actions", actions),
                                ui::menu(ui::icon_button("More", ui::icons::more), actions)})
                           .gap(8),
                       last_command(last, "menu-command")}),
      exhibit("Context menu", ui::context_menu("Issue actions", issue, actions)),
  };
}

View select_exhibit() {
  auto priority = signal(IssuePriority::none);
  auto build = signal(7500);
  std::vector<ui::Option<int>> builds;
  for (int number = 1; number <= 10'000; ++number) {
    builds.push_back({number, concat("Build ", number)});
  }
  return exhibit("Select", {
                               ui::select("Priority", priority,
                                          {{IssuePriority::urgent, "Urgent", true},
                                           {IssuePriority::high, "High"},
                                           {IssuePriority::medium, "Medium"},
                                           {IssuePriority::low, "Low"}})
                                   .placeholder("Not set"),
                               ui::select("Found in", build, std::move(builds)),
                           });
}

View combobox_exhibit() {
  return exhibit(
      "Combobox",
      {
          ui::combobox("Office", signal(""),
                       {"Amsterdam", "Berlin", "Buenos Aires", "Lagos", "Lisbon", "London",
                        "Los Angeles", "New York", "San Francisco", "São Paulo", "Tokyo", "Zürich"})
              .placeholder("Any city"),
          ui::combobox("Team", signal("Design"), {"Design", "Platform"}).disabled(),
      });
}

}  // namespace

View menus_page() {
  return {notebook_exhibits(), issue_menu_exhibits(), select_exhibit(), combobox_exhibit()};
}
