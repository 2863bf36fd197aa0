#include "table_state.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace weft::detail {
namespace {

constexpr int table_row_height = 32;
constexpr double narrowest_column = 40;
constexpr double widest_column = 4000;
constexpr double column_key_step = 16;

double possible_column_width(double width) {
  return width > narrowest_column ? std::min(std::floor(width), widest_column) : narrowest_column;
}

}  // namespace

TableState::TableState(std::vector<ui::Column> given, Readable<std::size_t> rows)
    : columns(std::move(given)), count(rows), window(RowWindow::make(rows, table_row_height)) {}

TableState& TableState::make(std::vector<ui::Column> columns, Readable<std::size_t> count) {
  if (columns.empty()) fail("out-of-range: a table has at least one column");
  TableState& table = keep(TableState(std::move(columns), count));
  table.widths_ = memo([&table] { return table.fitted_widths(); });
  table.cursor_ = memo([&table] {
    const auto [line, column] = table.wanted_cursor_();
    return Cell{std::min(line, table.count()), column};
  });
  // Rows that come to an empty table are seen from the first, so the keyboard starts there too.
  effect([&table] {
    const auto [line, column] = table.wanted_cursor_.peek();
    if (table.count() == 0) table.wanted_cursor_.set({std::min(line, 1UZ), column});
  });
  return table;
}

std::vector<double> TableState::fitted_widths() const {
  const bool chosen = chosen_widths().size() == columns.size();
  std::vector<double> fitted(columns.size());
  for (std::size_t at = 0; at < columns.size(); ++at) {
    fitted[at] = possible_column_width(chosen ? chosen_widths()[at] : columns[at].width);
  }
  if (chosen) return fitted;
  const double spare = std::max(window.width() - std::reduce(fitted.begin(), fitted.end()), 0.0);
  const auto growing = static_cast<double>(std::ranges::count(columns, true, &ui::Column::grow));
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].grow) fitted[at] += std::floor(spare / growing);
  }
  return fitted;
}

// The other columns stop growing, or the edge would not stay under the pointer.
void TableState::resize(std::size_t column, double width) {
  std::vector<double> all = widths();
  all[column] = possible_column_width(width);
  chosen_widths.set(std::move(all));
}

void TableState::reveal_column(std::size_t column) {
  const auto first = widths().begin();
  const double start = std::reduce(first, first + static_cast<std::ptrdiff_t>(column));
  window.reveal_across(start, start + widths()[column]);
}

void TableState::move_to(Cell cell) {
  wanted_cursor_.set(cell);
  if (cell.line == 0) return;
  window.reveal({cell.line - 1});
  if (selection && selection->row() != cell.line - 1) selection->select(cell.line - 1);
}

void TableState::activate(Cell cell) {
  move_to(cell);
  if (cell.line > 0) {
    if (on_activate) (*on_activate)(cell.line - 1);
  } else if (sortable(cell.column)) {
    const ui::Sort before = sort->peek();
    sort->set({cell.column, before.column == cell.column && !before.descending});
  }
}

void TableState::select_by(Selection chosen) {
  selection = chosen;
  const auto selected = memo([this] {
    const std::optional<std::size_t> row = selection->row();
    return row < count() ? row : std::nullopt;
  });
  effect([this, selected] {
    const std::optional<std::size_t> row = selected();
    const Cell now = wanted_cursor_.peek();
    // A sort moves the selected item, and the keyboard stays on the header that asked for it.
    const bool sorting = now.line == 0 && ringed.peek();
    if (!row || *row + 1 == now.line) return;
    if (!sorting) wanted_cursor_.set({*row + 1, now.column});
    untrack([&] { window.reveal({*row}); });
  });
}

std::optional<TableState::Cell> TableState::cell_for_key(const KeyEvent& key) const {
  const auto [line, column] = cursor();
  const std::size_t last = columns.size() - 1;
  const auto down = [&](std::size_t by) { return line + std::min(by, count() - line); };
  if (key.key == "Home") return Cell{key.ctrl ? std::min(count(), 1UZ) : line, 0};
  if (key.key == "End") return Cell{key.ctrl ? count() : line, last};
  if (key.key == "ArrowLeft") return Cell{line, column - std::min(column, 1UZ)};
  if (key.key == "ArrowRight") return Cell{line, std::min(column + 1, last)};
  if (key.key == "ArrowUp") return Cell{line - std::min(line, 1UZ), column};
  if (key.key == "ArrowDown") return Cell{down(1), column};
  if (key.key == "PageDown") return Cell{down(window.page()), column};
  if (key.key != "PageUp") return std::nullopt;
  return Cell{line > window.page() ? line - window.page() : std::min(line, 1UZ), column};
}

void TableState::press(const KeyEvent& key) {
  if (key.alt || key.meta) return;
  const bool resizes = key.shift && (key.key == "ArrowLeft" || key.key == "ArrowRight");
  const bool chooses = !key.ctrl && (key.key == "Enter" || key.key == " ");
  const std::optional<Cell> cell = resizes || chooses ? cursor() : cell_for_key(key);
  if (!cell) return;
  key.prevent_default();
  key.stop_propagation();
  if (resizes) {
    const double step = key.key == "ArrowLeft" ? -column_key_step : column_key_step;
    resize(cell->column, widths()[cell->column] + step);
  }
  reveal_column(cell->column);
  // The app is told last, since it may take away the data that the table counts.
  if (chooses && (key.key == "Enter" || cell->line == 0)) {
    activate(*cell);
  } else if (!resizes) {
    move_to(*cell);
  }
}

const std::vector<Notifier>& TableState::watch(std::size_t row) {
  WatchedRow& watched = keep(WatchedRow{row, std::vector<Notifier>(columns.size())});
  for (Notifier& cell : watched.cells) cell = notifier();
  on_cleanup([this, &watched] { std::erase(watched_, &watched); });
  watched_.push_back(&watched);
  return watched.cells;
}

void TableState::invalidate(std::size_t first, std::size_t rows,
                            std::optional<std::size_t> column) const {
  batch([&] {
    for (const WatchedRow* watched : watched_) {
      if (watched->row < first || watched->row - first >= rows) continue;
      for (std::size_t at = 0; at < columns.size(); ++at) {
        if (column.value_or(at) == at) watched->cells[at].notify();
      }
    }
  });
}

}  // namespace weft::detail
