#include "grid_placement.hpp"

#include <optional>

#include "scratch.hpp"

namespace weft::layout {
namespace {

Ends<GridLine> lines_of(const Style& style, Axis axis) {
  if (axis == Axis::x) return {style.column_start, style.column_end};
  return {style.row_start, style.row_end};
}

bool is_definite(const Style& style, Axis axis) {
  const auto [start, end] = lines_of(style, axis);
  return start.line != 0 || end.line != 0;
}

/// Counted from the template's first line. Without a definite line, it starts there.
Span requested_span(const Style& style, Axis axis, int template_tracks) {
  const auto index = [&](GridLine end) {
    const int line = std::clamp(end.line, -max_grid_line, max_grid_line);
    return line > 0 ? line - 1 : template_tracks + 1 + line;
  };
  const auto count = [](GridLine end) { return std::clamp(end.span, 1, max_grid_line); };
  const auto [start, end] = lines_of(style, axis);
  if (start.line != 0 && end.line != 0) {
    const int first = std::min(index(start), index(end));
    return {first, std::max({index(start), index(end), first + 1})};
  }
  if (start.line != 0) return {index(start), index(start) + count(end)};
  if (end.line != 0) return {index(end) - count(start), index(end)};
  return {0, count(start.span > 0 ? start : end)};
}

constexpr Span starting_at(int start, Span span) { return {start, start + span.count()}; }

/// Places items in rows. For a flow in columns, read "column" for "row" and the reverse.
class AutoPlacement {
 public:
  AutoPlacement(GridFlow flow, PerAxis<TrackCounts>& counts)
      : down_(flow == GridFlow::row || flow == GridFlow::row_dense ? Axis::y : Axis::x),
        along_(across(down_)),
        dense_(flow >= GridFlow::row_dense),
        counts_(counts) {}

  void run(std::span<GridArea> items) {
    for (GridArea& item : items) {
      if (has_row(item) && has_column(item)) occupy(item);
    }
    for (GridArea& item : items) {
      if (has_row(item) && !has_column(item)) place_in_its_row(item);
    }
    for (GridArea& item : items) {
      if (!has_row(item)) place_anywhere(item);
    }
  }

 private:
  static constexpr int none = -1;

  /// Occupied columns, in a list for each row.
  struct Run {
    Span columns;
    int next;
  };

  struct Row {
    int last_run = none;
    int cursor = 0;
  };

  struct Cursor {
    int row = 0;
    int column = 0;
  };

  /// Dense packing need not look again where an item of the same shape did not fit.
  struct Search {
    int fixed_column, columns, rows;
    Cursor cursor;
  };

  bool has_row(const GridArea& item) const { return is_definite(*item.style, down_); }
  bool has_column(const GridArea& item) const { return is_definite(*item.style, along_); }

  void occupy(GridArea& item) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      Span& span = item.spans[axis];
      span = {std::min(span.start, max_tracks - 1), std::min(span.end, max_tracks)};
      counts_[axis].total = std::max(counts_[axis].total, span.end);
    }
    const Span rows = item.spans[down_];
    const Span columns = item.spans[along_];
    if (std::ssize(rows_) < rows.end) rows_.resize(rows.end);
    for (int row = rows.start; row < rows.end; ++row) {
      int& last = rows_[row].last_run;
      Span* before = last == none ? nullptr : &runs_[last].columns;
      if (before && before->start <= columns.start && columns.start <= before->end) {
        before->end = std::max(before->end, columns.end);
      } else {
        runs_.push_back({columns, last});
        last = static_cast<int>(runs_.size()) - 1;
      }
    }
  }

  /// The last row of the area in which something is in the way, and the column where that ends.
  std::optional<Cursor> obstacle(Span rows, Span columns) const {
    for (int row = std::min(rows.end, static_cast<int>(rows_.size())); row-- > rows.start;) {
      for (int run = rows_[row].last_run; run != none; run = runs_[run].next) {
        const Span taken = runs_[run].columns;
        if (taken.start < columns.end && columns.start < taken.end) return Cursor{row, taken.end};
      }
    }
    return std::nullopt;
  }

  void place_in_its_row(GridArea& item) {
    const Span rows = item.spans[down_];
    Span& columns = item.spans[along_];
    if (!dense_ && rows.start < std::ssize(rows_)) {
      columns = starting_at(rows_[rows.start].cursor, columns);
    }
    while (const auto found = obstacle(rows, columns))
      columns = starting_at(found->column, columns);
    occupy(item);
    rows_[rows.start].cursor = columns.end;
  }

  Cursor& cursor_for(const GridArea& item) {
    if (!dense_) return cursor_;
    const Search wanted{has_column(item) ? item.spans[along_].start : none,
                        item.spans[along_].count(),
                        item.spans[down_].count(),
                        {}};
    for (Search& search : searches_) {
      if (search.fixed_column == wanted.fixed_column && search.columns == wanted.columns &&
          search.rows == wanted.rows) {
        return search.cursor;
      }
    }
    return searches_.emplace_back(wanted).cursor;
  }

  void place_anywhere(GridArea& item) {
    Cursor& cursor = cursor_for(item);
    Span& rows = item.spans[down_];
    Span& columns = item.spans[along_];
    if (has_column(item)) {
      rows = starting_at(cursor.row + (columns.start < cursor.column ? 1 : 0), rows);
      while (const auto found = obstacle(rows, columns)) rows = starting_at(found->row + 1, rows);
    } else {
      find_free_area(cursor, rows, columns);
    }
    cursor = {std::min(rows.start, max_tracks), columns.start};
    occupy(item);
  }

  void find_free_area(Cursor from, Span& rows, Span& columns) const {
    rows = starting_at(from.row, rows);
    columns = starting_at(from.column, columns);
    // Once a row has been tried from its start, no row up to its highest obstacle can do better.
    int blocked_through = from.column == 0 ? max_tracks : rows.start;
    while (true) {
      if (columns.end > counts_[along_].total) {
        rows = starting_at(blocked_through + 1, rows);
        columns = starting_at(0, columns);
        blocked_through = max_tracks;
      }
      const auto found = obstacle(rows, columns);
      if (!found) return;
      blocked_through = std::min(blocked_through, found->row);
      columns = starting_at(found->column, columns);
    }
  }

  Axis down_;
  Axis along_;
  bool dense_;
  PerAxis<TrackCounts>& counts_;
  Cursor cursor_;
  Scratch<Row> rows_;
  Scratch<Run> runs_;
  Scratch<Search> searches_;
};

}  // namespace

PerAxis<TrackCounts> place_in_grid(std::span<GridArea> items, PerAxis<int> template_tracks,
                                   GridFlow flow) {
  PerAxis<TrackCounts> counts;
  for (const Axis axis : {Axis::x, Axis::y}) {
    auto& [before, in_template, total] = counts[axis];
    in_template = template_tracks[axis];
    for (GridArea& item : items) {
      item.spans[axis] = requested_span(*item.style, axis, in_template);
      before = std::max(before, -item.spans[axis].start);
    }
    total = before + in_template;
    for (GridArea& item : items) {
      Span& span = item.spans[axis];
      if (is_definite(*item.style, axis)) span = starting_at(span.start + before, span);
      total = std::max(total, span.end);
    }
  }
  AutoPlacement(flow, counts).run(items);
  for (const Axis axis : {Axis::x, Axis::y}) {
    // With no template to reach, browsers end the grid at its last item.
    if (counts[axis].in_template > 0) continue;
    counts[axis].total = 0;
    for (const GridArea& item : items)
      counts[axis].total = std::max(counts[axis].total, item.spans[axis].end);
  }
  return counts;
}

Span lines_out_of_flow(const Style& style, Axis axis, TrackCounts counts) {
  if (!is_definite(style, axis)) return {-1, -1};
  const Span span = requested_span(style, axis, counts.in_template);
  const auto existing = [&](GridLine asked, int line) {
    line += counts.before;
    return asked == GridLine{} || line > counts.total ? -1 : line;
  };
  const auto [start, end] = lines_of(style, axis);
  return {existing(start, span.start), existing(end, span.end)};
}

}  // namespace weft::layout
