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

/// Chromium's guess at whether a person needs to be shown where focus is.
struct FocusRing {
  void mouse_pressed() { typing = false; }
  void key_pressed() { typing = visible = true; }
  void focus_moved(bool to_text_field) { visible = to_text_field || typing || !led_by_mouse; }

  bool visible = false;
  bool typing = false;        ///< whether a key has gone down since a button last did
  bool led_by_mouse = false;  ///< whether the last move that a person made was by a click
};

/// Changes what has focus, with no events. It cannot allocate after `Windows::reserve`.
void set_focused(Page& page, const Node* to);

/// Moves focus to a focusable element, or with null to nothing, and sends the events.
void move_focus(Page& page, const Node* to);
/// The same, and scrolls to the element.
void bring_focus(Page& page, const Node& to);

void enter_window(Page& page, const Node& root);

void announce_blur(Page& page, const Node& element);
void announce_focus(Page& page, const Node& element);

/// What Tab does. Past the last stop, focus leaves the page; with a viewer, it goes round its
/// window instead. It also goes round a layer that traps it.
void focus_next(Page& page, bool backwards);
/// The first element beneath `scope` that Tab can reach, or else `scope`.
const Node& first_stop_in(const Node& scope);

/// The enabled radio button after this one in its group, or before it, wrapping round.
const Node* next_in_group(const Node& radio, bool backwards);

}  // namespace weft::document
