#pragma once

#include <cstddef>

#include <weft/view/row_list.hpp>

/// The order of a list's rows: a treap by position. Nothing here allocates.
namespace weft::detail::row_tree {

enum Side : unsigned char { before, after };

RowNode* at(const RowList* list, std::size_t index) noexcept;
std::size_t index_of(const RowNode* row) noexcept;
RowNode* neighbour(const RowNode* row, Side side) noexcept;

void link(RowList* list, RowNode* row, std::size_t index) noexcept;
void unlink(RowList* list, RowNode* row) noexcept;

void mark_index_read(RowNode* row) noexcept;

/// Notifies the readers of indices in [first, end), visiting only the rows that have some.
void notify_indices(RowList* list, std::size_t first, std::size_t end) noexcept;

}  // namespace weft::detail::row_tree
