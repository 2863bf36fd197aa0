#include <weft/widgets/table.hpp>

#include <numeric>

#include <weft/widgets/icon.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>

#include "active_item.hpp"
#include "table_state.hpp"

namespace weft::detail {
namespace {

using TableCell = TableState::Cell;

constexpr int table_header_height = 34;

// The header is inside what scrolls, for screen readers and the focus. It stays still because it is
// placed against this box, and the scroller between them has no position.
constexpr auto table_stage_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(0)
      .right(0)
      .bottom(0)
      .left(0)
      .padding(table_header_height, 0, 0, 0);
});

constexpr auto table_header_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::absolute)
      .top(0)
      .left(0)
      .right(0)
      .height(table_header_height)
      .overflow(Overflow::hidden)
      .border(1, ui::theme::edge)
      .border_width(0, 0, 1, 0)
      .color(ui::theme::muted)
      .font_size(em(0.87))
      .font_weight(600)
      .unselectable();
});

constexpr auto table_row_style = constant_style([] {
  return Style().border(1, ui::theme::divider).border_width(0, 0, 1, 0).cursor(Cursor::arrow);
});

constexpr auto table_cell_style = constant_style([] {
  return Style()
      .shrink(0)
      .align_self(Align::stretch)
      .gap(6)
      .padding(0, 12)
      .overflow(Overflow::hidden);
});

constexpr auto table_grip_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(0)
      .right(0)
      .bottom(0)
      .width(9)
      .justify(Justify::end)
      .cursor(Cursor::col_resize)
      .no_touch_action()
      .when_hovered(Style().background(ui::theme::accent_wash));
});

constexpr auto table_placeholder_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(table_header_height)
      .left(0)
      .right(0)
      .padding(32, 16)
      .text_align(TextAlign::center)
      .color(ui::theme::muted)
      .ignore_pointer();
});

struct TableCells {
  std::optional<ui::Table::CellText> text;
  std::optional<ui::Table::CellView> view;
};

std::string table_cell_id(const TableState& table, TableCell cell) {
  return concat(table.id, "-", cell.line, "-", cell.column);
}

/// The column that the keyboard is on, if it is on this line. It spares the other lines' cells.
Readable<std::optional<std::size_t>> table_cursor_on(const TableState& table, std::size_t line) {
  return memo([&table, line] {
    return table.cursor().line == line ? std::optional(table.cursor().column) : std::nullopt;
  });
}

Box table_cell(const TableState& table, TableCell cell, Readable<std::optional<std::size_t>> cursor,
               View content) {
  const TextAlign align = table.columns[cell.column].align;
  const Justify away = align == TextAlign::end ? Justify::end : Justify::center;
  const auto id = [&table, cell, cursor] {
    return cursor() == cell.column ? std::optional(table_cell_id(table, cell)) : std::nullopt;
  };
  return ui::row(content)
      .id(id)
      .style(table_cell_style)
      .justify(align == TextAlign::start ? Justify::start : away)
      .style([&table, cell, cursor] {
        return active_item_style(cursor() == cell.column && table.ringed())
            .width(table.widths()[cell.column]);
      });
}

Box table_grip(TableState& table, std::size_t column) {
  // Where the pointer would be if the column had no width, while it is dragged.
  auto& origin = keep(std::optional<double>());
  const auto grab = [&table, &origin, column](const PointerEvent& event) {
    if (event.button == 0) origin = event.x - table.widths()[column];
  };
  const auto drag = [&table, &origin, column](const PointerEvent& event) {
    if (origin && (event.buttons & 1) != 0) table.resize(column, event.x - *origin);
  };
  const auto let_go = [&origin] { origin.reset(); };
  return ui::row(Box("div").width(1).height(16).background(ui::theme::edge))
      .style(table_grip_style)
      .on(events::pointer_down, grab, {.capture_pointer = true})
      .on(events::pointer_move, drag)
      .on(events::pointer_up, let_go)
      .on(events::pointer_cancel, let_go)
      .on_click([] {}, {.stop = true});
}

Box table_title(TableState& table, std::size_t column,
                Readable<std::optional<std::size_t>> cursor) {
  const auto descending = [&table, column]() -> std::optional<bool> {
    if (!table.sort || (*table.sort)().column != column) return std::nullopt;
    return (*table.sort)().descending;
  };
  const auto arrow = [](std::optional<bool> down) -> View {
    if (!down) return {};
    return ui::icon(*down ? ui::icons::arrow_down : ui::icons::arrow_up).color(ui::theme::accent);
  };
  const auto order = [&table, column, descending]() -> const char* {
    if (descending()) return *descending() ? "descending" : "ascending";
    return table.sortable(column) ? "none" : nullptr;
  };
  const Box title = table_cell(table, {0, column}, cursor,
                               {ui::text(table.columns[column].title).ellipsis(),
                                match(descending, arrow), table_grip(table, column)});
  if (table.sortable(column)) {
    title.cursor(Cursor::pointer).when_hovered(Style().color(ui::theme::text));
  }
  return title.role("columnheader")
      .aria("aria-sort", order)
      .position(Position::relative)
      .on_click([&table, column] { table.activate({0, column}); });
}

Box table_header(TableState& table) {
  const auto cursor = table_cursor_on(table, 0);
  std::vector<View> titles;
  titles.reserve(table.columns.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    titles.push_back(table_title(table, column, cursor));
  }
  const Box line = ui::row(titles)
                       .role("row")
                       .aria("aria-rowindex", "1")
                       .position(Position::relative)
                       .height(percent(100))
                       .style([&table] { return Style().left(-table.window.left()); });
  return Box("div", line).role("rowgroup").style(table_header_style);
}

View table_content(const TableCells& cells, std::size_t row, std::size_t column, Notifier stale) {
  if (cells.text) {
    return ui::text([text = *cells.text, row, column, stale] {
             stale.track();
             return text(row, column);
           })
        .ellipsis();
  }
  struct NeverTheSame {};
  const auto version = [stale] {
    stale.track();
    return NeverTheSame();
  };
  return match(version,
               [view = *cells.view, row, column](NeverTheSame) { return view(row, column); });
}

Box table_row(TableState& table, const TableCells& cells, std::size_t row) {
  const auto cursor = table_cursor_on(table, row + 1);
  const std::vector<Notifier>& stale = table.watch(row);
  std::vector<View> all;
  all.reserve(stale.size());
  for (std::size_t column = 0; column < stale.size(); ++column) {
    const TableCell cell{row + 1, column};
    all.push_back(table_cell(table, cell, cursor, table_content(cells, row, column, stale[column]))
                      .role("gridcell")
                      .on_click([&table, cell] { table.move_to(cell); }, {.capture = true}));
  }
  const auto here = [&table, row] { return TableCell{row + 1, table.cursor().column}; };
  const auto selected = [&table, row] {
    return table.selection ? std::optional(table.selection->row() == row) : std::nullopt;
  };
  return ui::row(all)
      .role("row")
      .aria("aria-rowindex", row + 2)
      .aria("aria-selected", selected)
      .on_click([&table, here] { table.move_to(here()); }, {.self = true})
      .on_double_click([&table, here] { table.activate(here()); })
      .style(table_row_style)
      .style([&table, row, selected] {
        return table.window.place_of(row).with(selectable_row_style(selected() == true));
      });
}

Box table_body(TableState& table, const TableCells& cells) {
  const auto& row = keep([&table, cells](std::size_t at) { return table_row(table, cells, at); });
  const Box rows = Box("div", table.window.content(row)).role("rowgroup").style([&table] {
    // With no height, it would give nothing to scroll sideways when the table is empty.
    return Style().min_height(1).min_width(
        std::reduce(table.widths().begin(), table.widths().end()));
  });
  // This is the view without its scroll bars. The rows overflow it.
  return table.window.sized_by(Box("div", rows).height(percent(100)));
}

Box table_box(Text label, TableState& table, const TableCells& cells) {
  const auto active_id = memo([&table] {
    const TableCell cell = table.cursor();
    const bool mounted = cell.line == 0 || table.window.mounted().contains(cell.line - 1);
    return mounted ? std::optional(table_cell_id(table, cell)) : std::nullopt;
  });
  // A region runs once the builder has said whether the table sorts.
  const View header = when([] { return true; }, [&table] { return table_header(table); });
  const Box grid =
      Box("div", {header, table_body(table, cells)})
          .role("grid")
          .label(require_label(label))
          .aria("aria-rowcount", [&table] { return table.count() + 1; })
          .tab_index("0")
          .height(percent(100))
          .overflow(Overflow::scroll)
          .on_key_down([&table](const KeyEvent& key) { table.press(key); }, {.self = true});
  table.window.scrolled_by(with_active_item(grid, active_id, table.ringed));
  const View placeholder =
      when([&table] { return table.placeholder && table.count() == 0; },
           [&table] { return ui::text(*table.placeholder).style(table_placeholder_style); });
  return RowWindow::frame(Box("div", {grid, placeholder}).style(table_stage_style), grid);
}

}  // namespace
}  // namespace weft::detail

namespace weft::ui {

void TableRef::invalidate(std::size_t first, std::size_t count,
                          std::optional<std::size_t> column) const {
  if (const detail::TableState* table = table_.peek()) table->invalidate(first, count, column);
}

Table Table::make(Text label, std::vector<Column> columns, Prop<std::size_t> count,
                  std::optional<CellText> text, std::optional<CellView> view) {
  detail::TableState& state = detail::TableState::make(std::move(columns), count);
  return {detail::table_box(label, state, {text, view}), state};
}

Table Table::ref(TableRef ref) const {
  state_->window.serve(ref.requests());
  ref.table_.set(state_);
  on_cleanup([slot = ref.table_, state = state_] {
    if (slot.alive() && slot.peek() == state) slot.set(nullptr);
  });
  return *this;
}

Table Table::sort(Signal<Sort> order) const {
  state_->sort = order;
  return *this;
}

Table Table::select_by(Readable<std::optional<std::size_t>> row, RowAction on_select) const {
  state_->select_by({row, on_select});
  return *this;
}

Table Table::activate_by(RowAction action) const {
  state_->on_activate = action;
  return *this;
}

Table Table::widths(Signal<std::vector<double>> pixels) const {
  state_->chosen_widths = pixels;
  return *this;
}

Table Table::row_height(double pixels) const {
  state_->window.set_row_height(pixels);
  return *this;
}

Table Table::placeholder(Prop<std::string> text) const {
  state_->placeholder = text;
  return *this;
}

Table Table::follow_tail(Signal<bool> following) const {
  state_->window.follow_tail(following);
  return *this;
}

}  // namespace weft::ui
