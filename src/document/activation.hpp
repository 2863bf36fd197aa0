#pragma once

#include <weft/document/node.hpp>
#include <weft/view/protocol.hpp>

namespace weft::document {

struct Page;

/// Whether the node is in a disabled control, which gets pointer events but no mouse buttons.
bool ignores_mouse(const Node& node);

/// Sends `click`, and activates the nearest element that a click means something to.
void send_click(Page& page, const Node& target, const protocol::EventData& data = {});

}  // namespace weft::document
