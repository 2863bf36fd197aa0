#include "windows.hpp"

#include <algorithm>

#include <weft/document/state.hpp>

namespace weft::document {

const Node& window_of(const Node& node) {
  const Node* root = &node;
  while (root->parent && !root->has("data-weft-window")) root = root->parent;
  return *root;
}

void Windows::remember(const Node& window, const Node* focus) {
  std::erase_if(places_, [&](const Place& each) { return each.window == &window; });
  if (focus && is_connected(*focus)) places_.push_back({.window = &window, .focus = focus});
}

const Node* Windows::last_focus(const Node& window) const {
  const auto found = std::ranges::find(places_, &window, &Place::window);
  return found == places_.end() ? nullptr : found->focus;
}

void Windows::forget_lost_nodes() noexcept {
  if (entered && !is_connected(*entered)) entered = nullptr;
  std::erase_if(places_, [](const Place& each) {
    return !is_connected(*each.focus) || &window_of(*each.focus) != each.window;
  });
}

}  // namespace weft::document
