#include <weft/view/order.hpp>

#include "row_blocks.hpp"
#include "row_tree.hpp"

namespace weft::detail {
namespace {

int depth_of(const Node* node) {
  int depth = 0;
  for (; node; node = node->owner) ++depth;
  return depth;
}

/// It looks both ways at once, so it takes as long as the two are far apart.
bool is_older_sibling(const Node* a, const Node* b) {
  const Node* newer = a->newer;
  const Node* older = a->older;
  for (; newer && older && newer != b && older != b; older = older->older) newer = newer->newer;
  return newer == b || (newer && !older);
}

}  // namespace

bool comes_before(const Node* a, const Node* b) {
  int deeper = depth_of(a) - depth_of(b);
  for (; deeper > 0; --deeper) a = a->owner;
  for (; deeper < 0; ++deeper) b = b->owner;
  while (a->owner != b->owner) {
    a = a->owner;
    b = b->owner;
  }
  const RowNode* row_a = listed_row_of(a);
  const RowNode* row_b = listed_row_of(b);
  if (row_a && row_b) return row_tree::index_of(row_a) < row_tree::index_of(row_b);
  return is_older_sibling(a, b);
}

}  // namespace weft::detail
