#include "editor.hpp"

#include <algorithm>
#include <optional>

#include <weft/base/utf8.hpp>

namespace spreadsheet {
namespace {

using weft::KeyEvent;

constexpr int page_rows = 15;

Address moved(Address from, int columns, int rows) {
  return {std::clamp(from.column + columns, 0, column_count - 1),
          std::clamp(from.row + rows, 0, row_count - 1)};
}

std::optional<Address> after_arrow(Address from, const KeyEvent& event) {
  if (event.key == "ArrowLeft") return moved(from, -1, 0);
  if (event.key == "ArrowRight") return moved(from, 1, 0);
  if (event.key == "ArrowUp") return moved(from, 0, -1);
  if (event.key == "ArrowDown") return moved(from, 0, 1);
  return {};
}

Address after_tab(Address from, const KeyEvent& event) {
  return moved(from, event.shift ? -1 : 1, 0);
}

std::optional<Address> destination(Address from, const KeyEvent& event) {
  if (event.alt || event.meta) return {};
  if (event.key == "Home") return moved(from, -column_count, event.ctrl ? -row_count : 0);
  if (event.key == "End") return moved(from, column_count, event.ctrl ? row_count : 0);
  if (event.key == "PageUp") return moved(from, 0, -page_rows);
  if (event.key == "PageDown") return moved(from, 0, page_rows);
  // At either end of a row, Tab is left to take the focus out of the grid.
  if (event.key == "Tab" && after_tab(from, event) != from) return after_tab(from, event);
  return after_arrow(from, event);
}

bool types_a_character(const KeyEvent& event) {
  const bool shortcut = event.meta || (event.ctrl && !event.alt);  // AltGr may come as both
  return !shortcut && !event.key.empty() && weft::character_size(event.key) == event.key.size();
}

}  // namespace

void Editor::select(Address next) const {
  save();
  at.set(next);
  draft.set(sheet.source(next));
  grid.focus();
  ring.scroll_into_view();
}

void Editor::edit() const {
  mode.set(Mode::editing);
  ring.scroll_into_view();
}

void Editor::save() const {
  sheet.set(at(), draft());
  mode.set(Mode::moving);
}

void Editor::on_grid_key(const KeyEvent& event) const {
  if (const std::optional<Address> next = destination(at(), event)) {
    select(*next);
  } else if (event.key == "Enter" || event.key == "F2") {
    edit();
  } else if (event.key == "Delete" || event.key == "Backspace") {
    draft.set("");
    save();
  } else if (types_a_character(event)) {
    edit();
    mode.set(Mode::replacing);
    draft.set(event.key);
  } else {
    return;
  }
  event.prevent_default();
}

void Editor::on_field_key(const KeyEvent& event) const {
  event.stop_propagation();
  if (event.composing) return;
  const std::optional<Address> beside = after_arrow(at(), event);
  if (event.key == "Enter") {
    select(moved(at(), 0, event.shift ? -1 : 1));
  } else if (event.key == "Escape") {
    draft.set(sheet.source(at()));
    select(at());
  } else if (event.key == "Tab" && mode() != Mode::moving) {
    select(after_tab(at(), event));
  } else if (beside && mode() == Mode::replacing) {
    select(*beside);
  } else {
    return;
  }
  event.prevent_default();
}

}  // namespace spreadsheet
