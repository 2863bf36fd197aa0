#pragma once

#include <cstddef>
#include <cstdint>

#include <weft/base/function.hpp>
#include <weft/reactive/graph.hpp>

/// The untyped core of `Rows`. No edit flushes, and each one either happens whole or throws.
namespace weft::detail {

struct RowBlock;
struct Each;

/// A signal that is also a node in its list's tree. Its payload is the row's value.
struct RowNode : Source {
  RowNode* parent;
  RowNode* child[2];
  RowBlock* blocks;     ///< one for each `each` that shows it
  Computation* index;   ///< a memo, so that edits which cancel out wake no reader
  std::uint32_t count;  ///< of the rows in its subtree
  std::uint32_t priority;
  bool index_read;        ///< since it last changed
  bool index_read_below;  ///< perhaps, for some row in its subtree
  bool listed;
};

/// A source that changes when rows come, go or move. It owns them.
struct RowList : Source {
  RowNode* root;
  Each* views;
  std::uint32_t edits;
};

inline std::size_t size_of(const RowList* list) { return list->root ? list->root->count : 0; }

RowList* make_list();

/// The list that a handle names. `read_list` also depends on its rows and their order.
RowList* list_of(Handle handle, Site used);
RowList* read_list(Handle handle, Site used);

RowNode* row_at(const RowList* list, std::size_t index, Site used);
RowNode* row_after(const RowNode* row);
std::size_t read_index(Handle handle, Site used);

/// Inserts a row of `size` bytes, whose value `construct` makes.
RowNode* insert_row(RowList* list, std::size_t index, std::size_t size,
                    FunctionRef<void*(RowNode*)> construct, Site used);
void remove_row(RowNode* row) noexcept;
void remove_rows(RowList* list, std::size_t index, std::size_t count, Site used);
void move_row(RowList* list, std::size_t from, std::size_t to, Site used);
void swap_rows(RowList* list, std::size_t a, std::size_t b, Site used);

/// A new collection for a list, and how to tell its items apart.
struct KeyedItems {
  const char* first;
  std::size_t count;
  std::size_t item_size;
  FunctionRef<std::size_t(const void* item)> hash;
  FunctionRef<bool(const void* a, const void* b)> same_key;
  FunctionRef<void(const void* item)> warn_of_duplicate;
  FunctionRef<RowNode*(std::size_t index, const void* item)> insert;
  FunctionRef<void(RowNode* row, const void* item)> assign;
};

/// Makes the list match `items`, keeping the row of each key that stays and moving the fewest.
void reconcile(RowList* list, const KeyedItems& items);

}  // namespace weft::detail
