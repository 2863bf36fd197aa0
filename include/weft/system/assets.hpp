#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace weft::system {

inline constexpr std::size_t largest_asset = std::size_t{64} << 20;

/// The bytes behind an image's `src`, which is a data: URL, an absolute path, or a path from the
/// program's folder. Nothing if it cannot be read, or is a file of more than `largest_asset` bytes.
std::optional<std::string> load_asset(std::string_view source);

/// Whether this is a path that `asset` could give. None of those leads out of the assets' folder.
bool is_asset(std::string_view path);

}  // namespace weft::system
