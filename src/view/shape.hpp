#pragma once

#include <cstdint>

#include "stream.hpp"

namespace weft::detail {

/// Has the host make block `id` from the static part of a description, and pushes the rest onto
/// the description's holes. Returns how many of those are listeners.
std::uint32_t send_shape(Stream& stream, BlockId id, PartList siblings, bool svg);

}  // namespace weft::detail
