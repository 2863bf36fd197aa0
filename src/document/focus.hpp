#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

struct Page;

/// Moves focus to a focusable element, or with null to nothing, and sends the events.
void move_focus(Page& page, const Node* to);

void announce_blur(Page& page, const Node& element);
void announce_focus(Page& page, const Node& element);

/// What Tab does. Past the last stop, focus leaves the page.
void focus_next(Page& page, bool backwards);

/// The enabled radio button after this one in its group, or before it, wrapping round.
const Node* next_in_group(const Node& radio, bool backwards);

}  // namespace weft::document
