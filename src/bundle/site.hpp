#pragma once

#include <string>

#include "contents.hpp"
#include "tools.hpp"

namespace weft::bundle {

/// The site that a build left in `folder`, as it is to be served: checked, with hashed names and
/// compressed copies. `base` is the URL path that it will have, or empty to leave that as built.
Contents bundle_site(const Bench& bench, const Path& folder, bool full_profile,
                     const std::string& base);

/// Whether `bundle_site` puts `.br` and `.gz` beside a file of this name.
bool is_compressible(const Path& file);

}  // namespace weft::bundle
