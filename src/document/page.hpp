#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <weft/document/document.hpp>

#include "dispatcher.hpp"
#include "focus.hpp"
#include "tree.hpp"
#include "turn.hpp"

namespace weft::document {

struct FocusMove {
  const Node* from = nullptr;
  const Node* to = nullptr;
};

/// All of a document's state.
struct Page {
  Page(Handlers& handlers, Options chosen) : options(chosen), events(*this, handlers) {}

  /// Frees released nodes, unless an action or a waiting event may still refer to them.
  void collect() noexcept {
    if (holds == 0 && unannounced.empty() && events.idle()) tree.free_released();
  }

  Options options;
  Tree tree;
  Dispatcher events;
  std::optional<Turn> staged;
  std::size_t holds = 0;

  // A commit clears each of these once its node is disconnected.
  const Node* focused = nullptr;
  const Node* hovered = nullptr;
  const Node* pressed = nullptr;
  const Node* scrolled_into_view = nullptr;

  TabStart tab_start;
  std::string clipboard;
  /// What has been typed at a select since it took focus.
  std::string typed_ahead;

  /// Whether the press under way had its `pointerdown` prevented.
  bool mouse_silenced = false;

  /// Moves that commits have made, whose events are still to be sent.
  std::vector<FocusMove> unannounced;
};

}  // namespace weft::document
