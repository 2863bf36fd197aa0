#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

/// Whether `aria-label` or `aria-labelledby` names the element.
bool has_aria_name(const Node& element);

/// Whether the element's own text names it, as a button's does.
bool is_named_by_content(const Node& element);

/// Whether the element's text is set apart from its neighbours'.
bool is_block(const Node& node);

}  // namespace weft::document
