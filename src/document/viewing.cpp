#include "viewing.hpp"

#include <weft/document/watcher.hpp>

#include "tree.hpp"

namespace weft::document {
namespace {

Viewer* viewer_with_box(const Node& node) { return node.box ? tree_of(node).viewer : nullptr; }

void tell_viewer_of_children(const Node& parent) noexcept {
  Viewer* viewer = viewer_with_box(parent);
  if (!viewer) return;
  viewer->children_changed(parent);
  // Until it is edited, a textarea's children are its value.
  if (parent.field) viewer->changed(parent);
}

}  // namespace

void tell_changed(const Node& node) noexcept {
  if (Viewer* viewer = viewer_with_box(node)) viewer->changed(node);
  if (node.parent && (!node.box || node.parent->field)) tell_viewer_of_children(*node.parent);
  if (Watcher* watcher = tree_of(node).watcher) watcher->changed(node);
}

void tell_children_changed(const Node& parent) noexcept {
  tell_viewer_of_children(parent);
  if (Watcher* watcher = tree_of(parent).watcher) watcher->children_changed(parent);
}

void tell_released(const Node& node) noexcept {
  if (Viewer* viewer = viewer_with_box(node)) viewer->released(node);
  node.box = nullptr;
  if (Watcher* watcher = tree_of(node).watcher) watcher->released(node);
}

void reveal(const Node& element) noexcept {
  Viewer* viewer = tree_of(element).viewer;
  if (viewer && is_connected(element)) viewer->reveal(element);
}

}  // namespace weft::document
