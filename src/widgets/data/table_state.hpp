#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/table.hpp>

#include "row_window.hpp"

namespace weft::detail {

/// What a table knows and does. table.cpp shows it.
class TableState {
 public:
  using RowAction = FunctionRef<void(std::size_t)>;

  /// Where a cell is. The header is line 0, so a row's line is one more than its index.
  struct Cell {
    std::size_t line = 0;
    std::size_t column = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
  };

  struct Selection {
    Readable<std::optional<std::size_t>> row;
    RowAction select;
  };

  /// Makes one that lasts as long as the current scope.
  static TableState& make(std::vector<ui::Column> columns, Readable<std::size_t> count);

  /// The cell that the keyboard is on.
  Cell cursor() const { return cursor_(); }
  void move_to(Cell cell);
  void activate(Cell cell);
  void press(const KeyEvent& key);
  void select_by(Selection chosen);

  const std::vector<double>& widths() const { return widths_(); }
  void resize(std::size_t column, double width);

  bool sortable(std::size_t column) const { return sort && columns[column].sortable; }

  /// One for each of a row's cells, which `invalidate` wakes until the current scope ends.
  const std::vector<Notifier>& watch(std::size_t row);
  void invalidate(std::size_t first, std::size_t rows, std::optional<std::size_t> column) const;

  std::vector<ui::Column> columns;
  Readable<std::size_t> count;
  RowWindow& window;
  std::string id = ui::unique_id();
  Signal<bool> ringed = signal(false);

  // The builder sets these, before any binding has run.
  Signal<std::vector<double>> chosen_widths = signal<std::vector<double>>();
  std::optional<Signal<ui::Sort>> sort;
  std::optional<Selection> selection;
  std::optional<RowAction> on_activate;
  std::optional<Readable<std::string>> placeholder;

 private:
  struct WatchedRow {
    std::size_t row;
    std::vector<Notifier> cells;
  };

  TableState(std::vector<ui::Column> given, Readable<std::size_t> rows);

  std::vector<double> fitted_widths() const;
  std::optional<Cell> cell_for_key(const KeyEvent& key) const;
  void reveal_column(std::size_t column);

  Signal<Cell> wanted_cursor_ = signal(Cell());
  Readable<Cell> cursor_;  ///< that, within the rows that there are
  Readable<std::vector<double>> widths_;
  std::vector<const WatchedRow*> watched_;
};

}  // namespace weft::detail
