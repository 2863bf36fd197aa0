#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/widgets/sort.hpp>
#include <weft/widgets/virtual_list.hpp>

namespace weft {
namespace detail {

class TableState;

}  // namespace detail

namespace ui {

/// A column of a table.
struct Column {
  std::string title;                   ///< in the header
  double width = 160;                  ///< in pixels, until the user resizes it
  bool grow = false;                   ///< it takes a share of the width that is left over
  TextAlign align = TextAlign::start;  ///< of its title and cells
  bool sortable = true;                ///< if the table has a `sort`
};

/// A way to scroll a table, and to tell it that data outside the graph has changed.
class TableRef : public ListRef {
 public:
  TableRef() = default;
  TableRef(ListRef list, Signal<detail::TableState*> table) : ListRef(list), table_(table) {}

  /// Asks again for the cells of `count` rows from `first`, in one column or in all. Only those
  /// that are mounted cost anything.
  void invalidate(std::size_t first, std::size_t count,
                  std::optional<std::size_t> column = {}) const;
  /// The same for every row.
  void invalidate() const { invalidate(0, std::numeric_limits<std::size_t>::max()); }

 private:
  friend class Table;

  Signal<detail::TableState*> table_;
};

/// Makes a `TableRef`, owned by the current scope. `Table::ref` gives it a table.
inline TableRef table_ref(Site made = Site::current()) {
  return {list_ref(made), signal<detail::TableState*>(nullptr, made)};
}

/// What `ui::table` returns. Its style is that of its frame. Its attributes and events are those of
/// what scrolls inside.
class Table : public Box {
 public:
  /// The two kinds of function from a row and a column to a cell.
  using CellText = FunctionRef<std::string(std::size_t, std::size_t)>;
  using CellView = FunctionRef<View(std::size_t, std::size_t)>;

  /// For Weft's own use. One of the functions is given, and lasts as long as the current scope.
  static Table make(Text label, std::vector<Column> columns, Prop<std::size_t> count,
                    std::optional<CellText> text, std::optional<CellView> view);

  using Box::ref;
  /// Makes it the table that `ref` reaches.
  Table ref(TableRef ref) const;

  /// Lets the header set `order`, and shows it there. The app puts its rows in that order.
  Table sort(Signal<Sort> order) const;

  /// Lets one row be selected, by a click or by moving to it.
  Table selection(Signal<std::optional<std::size_t>> row) const {
    return selection(row, [row](std::size_t chosen) { row.set(chosen); });
  }

  /// The same for an app that remembers an item, whose row changes as it sorts or filters.
  /// `on_select` is given the row that the user asks for.
  template <std::invocable<std::size_t> F>
  Table selection(Prop<std::optional<std::size_t>> row, F on_select) const {
    return select_by(row, detail::keep(std::move(on_select)));
  }

  /// Calls `action(row)` for Enter or a double click.
  template <std::invocable<std::size_t> F>
  Table on_activate(F action) const {
    return activate_by(detail::keep(std::move(action)));
  }

  /// Keeps the columns' widths in a signal of the app's. While that does not have one for each,
  /// they are as the columns say.
  Table widths(Signal<std::vector<double>> pixels) const;
  /// In pixels. It is 32 unless this is called.
  Table row_height(double pixels) const;
  /// What it shows while it has no rows.
  Table placeholder(Prop<std::string> text) const;
  /// As `VirtualList::follow_tail`.
  Table follow_tail(Signal<bool> following) const;

 private:
  using RowAction = FunctionRef<void(std::size_t)>;

  Table(Box box, detail::TableState& state) : Box(box), state_(&state) {}

  Table select_by(Readable<std::optional<std::size_t>> row, RowAction on_select) const;
  Table activate_by(RowAction action) const;

  detail::TableState* state_;
};

/// A table of any length, which calls `cell(row, column)` only for the rows that come into view. If
/// that gives text or a number, it is called again when what it read changes. It may give a view
/// instead. The table is 320 pixels high unless it is given a height or grows.
///
///     ui::table("Powers", {{"n"}, {"n squared"}}, count,
///               [](std::size_t row, std::size_t column) { return column == 0 ? row : row * row; })
template <class F>
Table table(Text label, std::vector<Column> columns, Prop<std::size_t> count, F cell) {
  using std::size_t;
  if constexpr (!detail::ViewFunction<F, size_t, size_t>) {
    static_assert(false,
                  "weft: a table takes a function from a row and a column to text or a view");
  } else if constexpr (Printable<std::remove_cvref_t<std::invoke_result_t<F&, size_t, size_t>>>) {
    auto text = [cell = std::move(cell)](size_t row, size_t column) mutable {
      return concat(cell(row, column));
    };
    return Table::make(label, std::move(columns), count, detail::keep(std::move(text)), {});
  } else {
    return Table::make(label, std::move(columns), count, {}, detail::keep(std::move(cell)));
  }
}

}  // namespace ui
}  // namespace weft
