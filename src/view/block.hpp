#pragma once

#include <cstdint>

#include <weft/view/regions.hpp>

#include "stream.hpp"

namespace weft::detail {

/// The scope of one call of a view function, and the nodes that the host made for it.
struct Block : Node {
  Stream* stream;
  Handle* listeners;
  std::uint32_t listener_count;
  BlockId id;  ///< zero until it is built
  /// Its nodes must be taken out one by one: they do not leave with an ancestor.
  bool detach;
};

/// Runs a view function, and has the host make its nodes, as yet unplaced unless it is a portal's.
/// If that fails, the block is left as it was.
void build(Block* block, const Region* region, FunctionRef<View()> view);

/// Has the host put or move a built block, before another or else at the end of its region.
void place(const Block* block, const Region* region, const Block* before);

/// Releases the host's nodes, once the block owns nothing.
void release(Block* block) noexcept;

inline NodeRef node_of(const Binding* binding) {
  return {.block = binding->block->id, .node = binding->node};
}

/// Tells a `Binding` from a `Region`, which is of the same kind.
bool is_binding(const Node* node);

/// A binding that never runs, and only remembers what `write_first` makes of the text.
Binding* hold_text(Node* owner, Use use, const char* name, std::string_view text);

/// Writes a value for the first time. Null data means that there is none.
void write_first(Stream& stream, NodeRef node, Use use, const char* name, std::string_view text);

}  // namespace weft::detail
