#pragma once

#include <weft/reactive/node.hpp>

namespace weft::detail {

/// Whether `a` comes before `b` in a view that made both. That is the order of its code, however
/// late a region was shown, and rows are in the order that they have now.
bool comes_before(const Node* a, const Node* b);

}  // namespace weft::detail
