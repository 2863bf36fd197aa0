// An `each` keeps no log of edits. It knows which rows changed, and the list has their order, so
// any number of edits in a turn costs one placement a row, and a failed run can be run again.

#include <weft/view/each.hpp>

#include <utility>

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

#include "block.hpp"
#include "row_blocks.hpp"
#include "row_tree.hpp"

namespace weft::detail {

struct RowBlock : Block {
  Each* each;
  RowNode* row;           ///< null once that is disposed
  RowBlock* next_of_row;  ///< in another view of the list
  RowBlock* next_changed;
  bool changed;  ///< it is in that list
  bool misplaced;
  bool placed_once;
};

namespace {

bool leaving(const RowBlock* block) { return !block->row || !block->row->listed; }

void push_changed(RowBlock* block) noexcept {
  Each* each = block->each;
  block->changed = true;
  block->next_changed = nullptr;
  (each->first_changed ? each->last_changed->next_changed : each->first_changed) = block;
  each->last_changed = block;
}

void mark(RowBlock* block) noexcept {
  block->misplaced = true;
  if (!block->changed) push_changed(block);
  // It needs no waking before its first run, nor while it is editing its own list.
  Each* each = block->each;
  if (!each->stream || frame.observer == each) return;
  each->interrupted = true;
  invalidate(each);
}

void finalize_block(Node* node) {
  auto* block = static_cast<RowBlock*>(node);
  release(block);
  RowNode* row = block->row;
  if (!row) return;
  RowBlock** link = &row->blocks;
  while (*link != block) link = &(*link)->next_of_row;
  *link = block->next_of_row;
  if (!row->listed && !row->blocks) dispose_later(row);
}

RowBlock* add_block(Each* each, RowNode* row) {
  auto* block = create_under<RowBlock>(each->content, Kind::plain);
  block->finalize = finalize_block;
  block->each = each;
  block->row = row;
  block->next_of_row = std::exchange(row->blocks, block);
  return block;
}

/// Stops hearing of edits. It is the newest of what an `each` keeps, so this comes before any
/// block is disposed, whose cleanups might edit the list.
void leave_list(Each* each) noexcept {
  if (!each->list) return;
  Each** link = &std::exchange(each->list, nullptr)->views;
  while (*link != each) link = &(*link)->next_view;
  *link = each->next_view;
}

RowBlock* neighbour(const RowBlock* block, row_tree::Side side) {
  const RowNode* row = row_tree::neighbour(block->row, side);
  RowBlock* found = row ? row->blocks : nullptr;
  while (found && found->each != block->each) found = found->next_of_row;
  return found;
}

void remove_leaving_blocks(Each* each) {
  std::size_t leavers = 0;
  for (const RowBlock* block = each->first_changed; block; block = block->next_changed) {
    if (block->id != 0 && leaving(block)) ++leavers;
  }
  const bool clearing = each->place.alone && leavers > 1 && leavers == each->built;
  if (clearing) each->stream->emit(Op::clear, each->place.node);

  // Sort them out first: cleanups may edit the list, and those edits wait for the next run.
  RowBlock* doomed = nullptr;
  RowBlock** last_doomed = &doomed;
  for (RowBlock* next = std::exchange(each->first_changed, nullptr); next;) {
    RowBlock* block = std::exchange(next, next->next_changed);
    if (leaving(block)) {
      *std::exchange(last_doomed, &block->next_changed) = block;
      block->next_changed = nullptr;
    } else {
      push_changed(block);
    }
  }
  each->built -= leavers;
  count(Metric::rows_removed, static_cast<std::int64_t>(leavers));
  while (doomed) {
    count(Metric::rows_visited);
    doomed->detach = !clearing;
    dispose(std::exchange(doomed, doomed->next_changed));
  }
}

/// Places the run of misplaced blocks that holds `block`, building the new ones. It stops if a view
/// function edits the list.
void place_run(Each* each, RowBlock* block, FunctionRef<View(Handle)> view) {
  const RowBlock* end = block;
  while (end && end->misplaced) end = neighbour(end, row_tree::after);
  for (RowBlock* earlier = block; earlier && earlier->misplaced;) {
    block = std::exchange(earlier, neighbour(earlier, row_tree::before));
  }
  for (; block != end; block = neighbour(block, row_tree::after)) {
    count(Metric::rows_visited);
    if (block->id == 0) {
      build(block, each, [&] { return view(handle_of(block->row)); });
      ++each->built;
      count(Metric::rows_created);
      if (each->interrupted) return;
    }
    place(block, each, end);
    block->misplaced = false;
    if (std::exchange(block->placed_once, true)) count(Metric::rows_moved);
  }
}

}  // namespace

Each* make_each(RowList* list, std::size_t size) {
  auto* each = create<Each>(Kind::binding, size);
  const Restore owned(frame.owner, each);
  if (!list) {
    list = make_list();
    list->sealed = true;
  }
  each->content = create<Node>(Kind::plain);

  struct Membership : Node {
    Each* each;
  };
  auto* membership = create<Membership>(Kind::plain);
  membership->kept = true;
  membership->each = each;
  membership->finalize = [](Node* node) { leave_list(static_cast<Membership*>(node)->each); };
  each->list = list;
  each->next_view = std::exchange(list->views, each);

  RowNode* row = list->root ? row_tree::at(list, 0) : nullptr;
  for (; row; row = row_tree::neighbour(row, row_tree::after)) mark(add_block(each, row));
  return each;
}

void show_rows(Each* each, FunctionRef<View(Handle)> view) {
  each->interrupted = false;
  remove_leaving_blocks(each);
  // An edit from a cleanup or a view function makes the region dirty, and so it runs again.
  while (each->first_changed && !each->interrupted) {
    RowBlock* block = each->first_changed;
    if (block->misplaced) {
      place_run(each, block, view);
    } else {
      block->changed = false;
      each->first_changed = block->next_changed;
    }
  }
}

const RowNode* listed_row_of(const Node* node) {
  if (node->finalize != finalize_block) return nullptr;
  const auto* block = static_cast<const RowBlock*>(node);
  return leaving(block) ? nullptr : block->row;
}

void add_blocks(const RowList* list, RowNode* row) {
  for (Each* each = list->views; each; each = each->next_view) add_block(each, row);
}

void mark_blocks(const RowNode* row) noexcept {
  for (RowBlock* block = row->blocks; block; block = block->next_of_row) {
    if (block->each->list) mark(block);
  }
}

void orphan_blocks(Node* row) {
  auto* dying = static_cast<RowNode*>(row);
  mark_blocks(dying);
  for (RowBlock* block = dying->blocks; block; block = block->next_of_row) block->row = nullptr;
}

void orphan_views(Node* list) {
  for (Each* each = static_cast<RowList*>(list)->views; each; each = each->next_view) {
    each->list = nullptr;
  }
}

}  // namespace weft::detail
