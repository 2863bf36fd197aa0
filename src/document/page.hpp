#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <weft/document/document.hpp>
#include <weft/document/viewer.hpp>

#include "dispatcher.hpp"
#include "focus.hpp"
#include "tree.hpp"
#include "turn.hpp"
#include "windows.hpp"

namespace weft::document {

struct FocusMove {
  const Node* from = nullptr;
  const Node* to = nullptr;
};

/// The buttons that are down, and what going down began.
struct Press {
  std::uint32_t buttons = 0;
  const Node* pressed = nullptr;   ///< by the main button
  const Node* clicking = nullptr;  ///< under the last button to go down, until any comes up
  const Node* captured = nullptr;
  bool capture_announced = false;
  bool mouse_silenced = false;  ///< by preventing `pointerdown`
};

/// All of a document's state.
struct Page {
  Page(Handlers& handlers, Options chosen)
      : options(chosen), events(*this, handlers), turn(*this) {}

  /// Frees released nodes, unless an action or a waiting event may still refer to them.
  void collect() noexcept {
    if (holds == 0 && events.idle()) tree.free_released();
  }

  Viewer* viewer() const { return tree.viewer; }
  /// Where keys go.
  const Node& key_target() const {
    if (focused) return *focused;
    const Node& window = windows.entered ? *windows.entered : tree.root();
    const Node* trap = tree.layers.trap_over(window);
    return trap ? *trap : window;
  }

  Options options;
  Tree tree;
  Dispatcher events;
  Turn turn;
  std::size_t holds = 0;

  // A commit makes each of these forget a node that is disconnected.
  const Node* focused = nullptr;
  const Node* hovered = nullptr;
  const Node* armed = nullptr;  ///< what Space went down on, and will click on its way up
  const Node* scrolled_into_view = nullptr;
  Press press;
  TabStart tab_start;
  Windows windows;

  FocusRing focus_ring;
  /// Unless the viewer has one.
  std::string clipboard;
  /// What has been typed at a select since it took focus.
  std::string typed_ahead;

  // What commits have done, whose events are still to be sent.
  std::vector<FocusMove> unannounced;
  std::vector<const Node*> scrolled;
};

}  // namespace weft::document
