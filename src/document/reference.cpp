#include <weft/document/reference.hpp>

#include <algorithm>

#include "block.hpp"

namespace weft::document {

std::optional<protocol::NodeRef> reference_to(const Node& node) {
  const std::vector<std::size_t>& kept = node.block->shape->kept;
  const auto found = std::ranges::find(kept, node.block->index_of(node));
  if (found == kept.end()) return std::nullopt;
  return protocol::NodeRef{node.block->id, static_cast<std::uint32_t>(found - kept.begin())};
}

}  // namespace weft::document
