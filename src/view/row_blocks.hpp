#pragma once

#include <weft/view/row_list.hpp>

/// How a list tells each `each` that shows it about an edit.
namespace weft::detail {

/// Gives a row a block, not yet built, in every view of its list.
void add_blocks(const RowList* list, RowNode* row);

/// Has the row's blocks looked at in the next prepare: it came, went or moved.
void mark_blocks(const RowNode* row) noexcept;

/// Lets go of a row or a list that is being disposed while it is shown.
void orphan_blocks(Node* row);
void orphan_views(Node* list);

/// The row that this node shows, if it is a row's block and the row is still in its list.
const RowNode* listed_row_of(const Node* node);

}  // namespace weft::detail
