#pragma once

#include <cstdint>

#include <weft/document/node.hpp>

#include "links.hpp"

namespace weft::document {

struct Page;

/// Where Tab goes on from while nothing has focus: a node, or the gap that one has left.
struct TabStart {
  enum class Side : std::uint8_t { on, after, inside };

  /// Call it before the run leaves its place.
  void step_out_of(Run run) noexcept;

  const Node* node = nullptr;
  Side side = Side::on;
};

/// Moves focus to a focusable element, or with null to nothing, and sends the events.
void move_focus(Page& page, const Node* to);

void announce_blur(Page& page, const Node& element);
void announce_focus(Page& page, const Node& element);

/// What Tab does. Past the last stop, focus leaves the page.
void focus_next(Page& page, bool backwards);

/// The enabled radio button after this one in its group, or before it, wrapping round.
const Node* next_in_group(const Node& radio, bool backwards);

}  // namespace weft::document
