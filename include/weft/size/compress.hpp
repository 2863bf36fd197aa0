#pragma once

#include <string>
#include <string_view>

namespace weft::size {

/// Whether a site's file of this name is sent compressed. Images and the like gain nothing by it.
bool is_compressible(std::string_view name);

/// At quality 11, as a site is precompressed.
std::string brotli(std::string_view bytes);

/// At level 9, with no name or time, so the same bytes always give the same result.
std::string gzip(std::string_view bytes);

}  // namespace weft::size
