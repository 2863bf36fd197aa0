#pragma once

#include <optional>

#include <weft/document/node.hpp>
#include <weft/view/protocol.hpp>

namespace weft::document {

/// How patches address the node. Nothing if none can, and so no binding writes to it.
std::optional<protocol::NodeRef> reference_to(const Node& node);

}  // namespace weft::document
