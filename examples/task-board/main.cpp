// Cards in columns: drag them, undo it, and keep the board in a file.

#include <weft/weft.hpp>

#include "columns.hpp"
#include "document.hpp"

using namespace weft;
namespace theme = ui::theme;

Board sample_board() {
  Board board;
  board.add("To do", {"Write the release notes", "Lead with the new importer."});
  board.add("To do", {"Fix the sign-in loop", "Only after a password reset.", Priority::urgent});
  board.add("To do", {"Tidy the icons", "", Priority::low});
  board.add("Doing", {"Speed up search", "From 900 ms to under 100."});
  board.add("Done", {"Add a dark theme", ""});
  return board;
}

// clang-format off
View top_bar(const Document& document) {
  const auto save = [=] { document.save(document.path()); };
  const auto undo = [=] { document.undo(); };
  const auto redo = [=] { document.redo(); };
  const auto at_start = [=] { return !document.board.can_undo(); };
  const auto at_end = [=] { return !document.board.can_redo(); };
  return ui::row({
      ui::menu_bar("Commands", {
          ui::submenu("File", {
              // A browser keeps Ctrl+N for itself.
              ui::command("New", [=] { document.create(); }).shortcut("alt+n"),
              ui::command("Open…", [=] { document.open(); }).shortcut("ctrl+o"),
              ui::menu_separator(),
              ui::command("Save", save).shortcut("ctrl+s"),
              ui::command("Save as…", [=] { document.save(""); }).shortcut("ctrl+shift+s"),
          }),
          ui::submenu("Edit", {
              ui::command("Undo", undo).shortcut("ctrl+z").disabled(at_start),
              ui::command("Redo", redo).shortcut("ctrl+shift+z").disabled(at_end),
          }),
      }),
      ui::heading([=] { return document.name(); }).font_size(15).ellipsis()
          .grow().text_align(TextAlign::center),
      ui::toolbar("Board", {
          ui::icon_button("Undo", ui::icons::undo, undo).disabled(at_start),
          ui::icon_button("Redo", ui::icons::redo, redo).disabled(at_end),
          ui::divider(),
          ui::icon_button("Save", ui::icons::save, save),
      }),
  }).gap(12).padding(6, 12).background(theme::surface)
      .border(1, theme::divider).border_width(0, 0, 1, 0);
}

View ask_to_save(const Document& document) {
  const auto title = [=] { return concat("Save the changes to ", document.name(), "?"); };
  const auto cancel = [=] { document.answered(); };
  return ui::dialog(title, [=] { return document.waiting() != nullptr; }, [] {
    return ui::text("They will be lost if you don't.");
  }).actions([=] {
    return View{
        ui::button("Discard", [=] { document.answered()(); })
            .color(theme::danger).margin(0, automatic, 0, 0),
        ui::button("Cancel", cancel),
        ui::button("Save", [=] { document.save(document.path()); }).primary().autofocus(),
    };
  }).on_close(cancel).alert();
}

View task_board() {
  const Document document(sample_board());
  page_title([=] { return (document.edited() ? "• " : "") + document.name() + " – Task board"; });
  guard_close(document.edited, [=] { document.waiting.set(close_window); });
  return ui::page({
      top_bar(document),
      columns_view(document),
      ask_to_save(document),
      ui::toast_area(document.toasts),
  }).align(Align::stretch).height(percent(100)).padding(0).font_size(15);
}
// clang-format on

int main(int argc, char** argv) { return run(task_board, argc, argv); }
