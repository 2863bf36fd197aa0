#pragma once

#include <string_view>

#include <weft/view/patch_reader.hpp>

namespace weft::document {

/// Fails with "not-portable" if the command uses anything but the primitives that every host shows.
void require_portable(const protocol::Command& command);
/// The same for an attribute, since what it may hold depends on its element.
void require_portable(std::string_view tag, std::string_view attribute, std::string_view value);

}  // namespace weft::document
