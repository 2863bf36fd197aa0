// What the inspector reads of a mount. Only development builds have it.

#include <weft/base/format.hpp>
#include <weft/reactive/sources.hpp>
#include <weft/view/mount.hpp>

#include "block.hpp"

namespace weft {
namespace detail {
namespace {

const char* target_of(const Binding& binding) {
  switch (binding.use) {
    case Use::text: return "text";
    case Use::classes:
    case Use::class_flag: return "class";
    case Use::value: return "value";
    case Use::checked: return "checked";
    case Use::style: return "style";
    case Use::focus: return nullptr;
    default: return binding.name;
  }
}

/// What a binding or a region writes of that node, or null.
const char* target_in(const Node* writer, NodeRef node) {
  const auto is_it = [&](NodeRef other) {
    return other.block == node.block && other.node == node.node;
  };
  if (!is_binding(writer)) {
    const auto* region = static_cast<const Region*>(writer);
    return region->stream && is_it(region->place.node) ? "children" : nullptr;
  }
  const auto* binding = static_cast<const Binding*>(writer);
  return binding->block && is_it(node_of(binding)) ? target_of(*binding) : nullptr;
}

// NOLINTNEXTLINE(misc-no-recursion): only through the scopes of one view function.
void describe_writers(const Node* owner, NodeRef node, std::string& lines) {
  const Node* child = owner->newest_child;
  while (child && child->older) child = child->older;
  for (; child; child = child->newer) {
    if (child->kind != Kind::binding) {
      describe_writers(child, node, lines);
    } else if (const char* target = target_in(child, node)) {
      std::string sources;
      describe_sources(static_cast<const Computation*>(child), sources);
      if (!sources.empty()) lines += concat("0\t", target, "\t\t\n", sources);
    }
  }
}

}  // namespace
}  // namespace detail

std::string Mount::describe_bindings(protocol::NodeRef node) const {
  using namespace detail;
  std::string lines;
  Node* holder = find(stream_);
  const Block* block = holder ? payload<Node, Stream>(holder)->block(node.block) : nullptr;
  if (block) describe_writers(block, node, lines);
  return lines;
}

}  // namespace weft
