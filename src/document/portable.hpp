#pragma once

#include <weft/view/patch_reader.hpp>

namespace weft::document {

/// Fails with "not-portable" if the command uses anything but the primitives that every host shows.
void require_portable(const protocol::Command& command);

}  // namespace weft::document
