#pragma once

#include <string_view>

#include "contents.hpp"

namespace weft::bundle {

inline constexpr std::string_view site_prefix = "site/";

/// Puts files in a folder. If they include a site, what is left of an earlier one goes. Only files
/// that this wrote are ever replaced or removed, and nothing changes until all are safely written.
void write_output(const Path& folder, const Contents& files);

}  // namespace weft::bundle
