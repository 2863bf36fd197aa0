#include "row_tree.hpp"

#include <cstdint>

namespace weft::detail::row_tree {
namespace {

std::uint32_t count_of(const RowNode* row) { return row ? row->count : 0; }
bool read_below(const RowNode* row) { return row && row->index_read_below; }

void summarise(RowNode* row) {
  row->count = count_of(row->child[before]) + 1 + count_of(row->child[after]);
  row->index_read_below =
      row->index_read || read_below(row->child[before]) || read_below(row->child[after]);
}

Side opposite(Side side) { return side == before ? after : before; }
Side side_of(const RowNode* row) { return row->parent->child[after] == row ? after : before; }

void replace(RowList* list, const RowNode* row, RowNode* replacement) {
  (row->parent ? row->parent->child[side_of(row)] : list->root) = replacement;
  if (replacement) replacement->parent = row->parent;
}

void rotate_up(RowList* list, RowNode* row) {
  RowNode* parent = row->parent;
  const Side side = side_of(row);
  RowNode* inner = row->child[opposite(side)];
  replace(list, parent, row);
  row->child[opposite(side)] = parent;
  parent->parent = row;
  parent->child[side] = inner;
  if (inner) inner->parent = parent;
  summarise(parent);
  summarise(row);
}

/// Spreads a counter's bits, so that priorities are as good as random yet the same in every run.
std::uint32_t scramble(std::uint32_t bits) {
  bits *= 0x9e3779b1;
  bits = (bits ^ bits >> 15) * 0x85ebca6b;
  return bits ^ bits >> 13;
}

// NOLINTNEXTLINE(misc-no-recursion): only as deep as the tree, which is logarithmic.
void notify_subtree(RowNode* row, std::size_t start, std::size_t first, std::size_t end) {
  if (!read_below(row) || start >= end || start + row->count <= first) return;
  const std::size_t index = start + count_of(row->child[before]);
  notify_subtree(row->child[before], start, first, end);
  if (row->index_read && index >= first && index < end) {
    row->index_read = false;
    invalidate(row->index);
  }
  notify_subtree(row->child[after], index + 1, first, end);
  summarise(row);
}

}  // namespace

RowNode* at(const RowList* list, std::size_t index) noexcept {
  for (RowNode* row = list->root;;) {
    const std::size_t earlier = count_of(row->child[before]);
    if (index == earlier) return row;
    row = row->child[index > earlier ? after : before];
    if (index > earlier) index -= earlier + 1;
  }
}

std::size_t index_of(const RowNode* row) noexcept {
  std::size_t index = count_of(row->child[before]);
  for (; row->parent; row = row->parent) {
    if (side_of(row) == after) index += count_of(row->parent->child[before]) + 1;
  }
  return index;
}

RowNode* neighbour(const RowNode* row, Side side) noexcept {
  if (RowNode* next = row->child[side]) {
    while (next->child[opposite(side)]) next = next->child[opposite(side)];
    return next;
  }
  while (row->parent && side_of(row) == side) row = row->parent;
  return row->parent;
}

void link(RowList* list, RowNode* row, std::size_t index) noexcept {
  RowNode* parent = nullptr;
  RowNode** place = &list->root;
  while (*place) {
    parent = *place;
    ++parent->count;
    const std::size_t earlier = count_of(parent->child[before]);
    place = &parent->child[index > earlier ? after : before];
    if (index > earlier) index -= earlier + 1;
  }
  *place = row;
  row->parent = parent;
  row->child[before] = row->child[after] = nullptr;
  row->count = 1;
  row->priority = scramble(list->edits);
  while (row->parent && row->priority > row->parent->priority) rotate_up(list, row);
}

void unlink(RowList* list, RowNode* row) noexcept {
  RowNode** child = row->child;
  while (child[before] && child[after]) {
    rotate_up(list, child[child[after]->priority > child[before]->priority ? after : before]);
  }
  replace(list, row, child[child[before] ? before : after]);
  for (RowNode* above = row->parent; above; above = above->parent) --above->count;
  row->parent = child[before] = child[after] = nullptr;
}

void mark_index_read(RowNode* row) noexcept {
  row->index_read = true;
  for (; row; row = row->parent) row->index_read_below = true;
}

void notify_indices(RowList* list, std::size_t first, std::size_t end) noexcept {
  notify_subtree(list->root, 0, first, end);
}

}  // namespace weft::detail::row_tree
