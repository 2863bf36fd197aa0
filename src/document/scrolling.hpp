#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

struct Page;

/// Stores offsets that are yet to be limited and reported: by the viewer, if there is one.
void ask_scroll(const Node& element, double left, double top) noexcept;

/// Sends `scroll`, unless the last such event told of the offsets that the element has.
void announce_scroll(Page& page, const Node& element);

}  // namespace weft::document
