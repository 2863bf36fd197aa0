#include <weft/view/row_list.hpp>

#include <algorithm>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

#include "row_blocks.hpp"
#include "row_tree.hpp"

namespace weft::detail {
namespace {

void require(bool in_range, const RowList* list, std::size_t index, Site used) {
  if (in_range) return;
  fail(Diagnostic{"out-of-range: index ", Digits(index), " in a list of ", Digits(size_of(list)),
                  " rows"}
           .add_site("used", used));
}

/// Records an edit that gave the rows now in [first, end) new indices.
void edited(RowList* list, std::size_t first, std::size_t end) noexcept {
  ++list->edits;
  count(Metric::dirty_source_roots);
  row_tree::notify_indices(list, first, end);
  notify(list);
}

/// A row outlives its removal until its blocks are gone, since their cleanups may read it.
void retire(RowNode* row) noexcept {
  row->listed = false;
  if (row->blocks) {
    mark_blocks(row);
  } else {
    dispose_later(row);
  }
}

/// Moves a row, and leaves the record of that to the caller.
void relink(RowList* list, std::size_t from, std::size_t to) noexcept {
  if (from == to) return;
  RowNode* row = row_tree::at(list, from);
  row_tree::unlink(list, row);
  row_tree::link(list, row, to);
  if (row->index_read) row_tree::mark_index_read(row);
  mark_blocks(row);
}

bool compute_index(Computation* memo) {
  auto* row = static_cast<RowNode*>(memo->owner);
  if (!row->listed) return false;
  row_tree::mark_index_read(row);
  const std::size_t index = row_tree::index_of(row);
  return std::exchange(*static_cast<std::size_t*>(memo->value), index) != index;
}

Computation* make_index(RowNode* row) {
  auto* memo = create_under<Computation>(row, Kind::memo, node_size<Computation, std::size_t>);
  memo->value = emplace<Computation, std::size_t>(memo);
  memo->compute = compute_index;
  return memo;
}

}  // namespace

RowList* make_list() {
  auto* list = create<RowList>(Kind::signal);
  list->finalize = orphan_views;
  return list;
}

RowList* list_of(Handle handle, Site used) { return static_cast<RowList*>(resolve(handle, used)); }

RowList* read_list(Handle handle, Site used) {
  RowList* list = list_of(handle, used);
  track(list, used);
  return list;
}

RowNode* row_at(const RowList* list, std::size_t index, Site used) {
  require(index < size_of(list), list, index, used);
  count(Metric::rows_visited);
  return row_tree::at(list, index);
}

RowNode* row_after(const RowNode* row) {
  if (!row->listed) fail("removed-row: a loop removed a row that it had yet to reach");
  RowNode* next = row_tree::neighbour(row, row_tree::after);
  if (next) count(Metric::rows_visited);
  return next;
}

std::size_t read_index(Handle handle, Site used) {
  auto* row = static_cast<RowNode*>(resolve(handle, used));
  if (!row->listed) fail_at("removed-row: a row that was removed has no index", used);
  if (!row->index) row->index = make_index(row);
  return *static_cast<const std::size_t*>(read(handle_of(row->index), used));
}

RowNode* insert_row(RowList* list, std::size_t index, std::size_t size,
                    FunctionRef<void*(RowNode*)> construct, Site used) {
  require(index <= size_of(list), list, index, used);
  auto* row = create_under<RowNode>(list, Kind::signal, size);
  row->sealed = list->sealed;
  row->finalize = orphan_blocks;
  or_undo(
      [&] {
        row->value = construct(row);
        handle_of(row, used);
        add_blocks(list, row);
      },
      [&] { dispose(row); });
  row->listed = true;
  row_tree::link(list, row, index);
  mark_blocks(row);
  edited(list, index + 1, size_of(list));
  return row;
}

void remove_row(RowNode* row) noexcept {
  if (!row->listed) return;
  auto* list = static_cast<RowList*>(row->owner);
  const std::size_t index = row_tree::index_of(row);
  row_tree::unlink(list, row);
  retire(row);
  edited(list, index, size_of(list));
}

void remove_rows(RowList* list, std::size_t index, std::size_t count, Site used) {
  const std::size_t size = size_of(list);
  require(index <= size && count <= size - index, list, std::max(index, size), used);
  if (count == 0) return;
  if (count == size) {
    for (RowNode* row = row_tree::at(list, 0); row; row = neighbour(row, row_tree::after)) {
      retire(row);
    }
    list->root = nullptr;
  } else {
    for (; count > 0; --count) {
      RowNode* row = row_tree::at(list, index);
      row_tree::unlink(list, row);
      retire(row);
    }
  }
  edited(list, index, size_of(list));
}

void move_row(RowList* list, std::size_t from, std::size_t to, Site used) {
  require(std::max(from, to) < size_of(list), list, std::max(from, to), used);
  if (from == to) return;
  relink(list, from, to);
  edited(list, std::min(from, to), std::max(from, to) + 1);
}

void swap_rows(RowList* list, std::size_t a, std::size_t b, Site used) {
  if (a > b) std::swap(a, b);
  require(b < size_of(list), list, b, used);
  if (a == b) return;
  // The rows in between end up where they were.
  relink(list, b, a);
  edited(list, a, a + 1);
  relink(list, a + 1, b);
  edited(list, b, b + 1);
}

}  // namespace weft::detail
