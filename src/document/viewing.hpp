#pragma once

#include <weft/document/node.hpp>
#include <weft/document/viewer.hpp>

/// Tells a document's viewer and watcher, if it has them, of changes. Nothing here allocates.
namespace weft::document {

void tell_changed(const Node& node) noexcept;
void tell_children_changed(const Node& parent) noexcept;
void tell_released(const Node& node) noexcept;
void reveal(const Node& element) noexcept;

}  // namespace weft::document
