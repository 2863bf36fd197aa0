#include "layers.hpp"

#include <algorithm>
#include <ranges>

#include <weft/document/state.hpp>
#include <weft/view/layer_protocol.hpp>

#include "presence.hpp"
#include "relations.hpp"
#include "tree.hpp"

namespace weft::document {
namespace {

bool has_mode(const Layer& layer, std::string_view mode) {
  return layer.element->attribute(protocol::layer_attribute) == mode;
}

bool traps(const Layer& layer) { return has_mode(layer, "trap") && is_in_reach(*layer.element); }

}  // namespace

void Layers::reserve(const AttributeIndex& staged) {
  layers_.reserve(layers_.size() + staged.count(protocol::layer_attribute));
}

Layers::Change Layers::follow(const AttributeIndex& index, const Node* focused) noexcept {
  Change change;
  for (Layer& layer : layers_) {
    // One that was opened from another goes back to where that would have.
    if (layer.opener && !is_connected(*layer.opener)) layer.opener = change.way_back;
    if (!change.way_back && !is_connected(*layer.element) && !has_mode(layer, "leave")) {
      change.way_back = layer.opener;
    }
  }
  std::erase_if(layers_, [](const Layer& layer) { return !is_connected(*layer.element); });

  const std::ptrdiff_t known = std::ssize(layers_);
  index.for_each(protocol::layer_attribute, "", [&](const Node& element) {
    if (std::ranges::contains(layers_, &element, &Layer::element)) return;
    if (layers_.size() == layers_.capacity())
      return;  // it was made by a commit that did not place it
    auto at = layers_.begin() + known;
    while (at != layers_.end() && precedes(*at->element, element)) ++at;
    const auto added = layers_.insert(at, {&element, focused ? focused : change.way_back});
    change.appeared |= traps(*added);
  });
  return change;
}

bool Layers::has_trap() const { return std::ranges::any_of(layers_, traps); }

const Node* Layers::trap_over(const Node& node) const {
  for (const Layer& layer : std::views::reverse(layers_)) {
    if (traps(layer) && (!tree_of(node).viewer || &window_of(*layer.element) == &window_of(node))) {
      return layer.element;
    }
  }
  return nullptr;
}

bool is_shut_out(const Node& node) {
  const Layers& layers = tree_of(node).layers;
  const Node* trap = layers.trap_over(node);
  if (!trap) return false;
  for (const Layer& layer : std::views::reverse(layers.all())) {
    if (contains(*layer.element, node)) return false;
    if (layer.element == trap) break;
  }
  return true;
}

}  // namespace weft::document
