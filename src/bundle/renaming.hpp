#pragma once

#include <string>

#include "contents.hpp"

namespace weft::bundle {

/// Gives a hashed name to each script, style sheet and module that another file names, and rewrites
/// the URLs. `base` is the URL path that the site will have, or empty to leave that as built.
Contents with_hashed_names(Contents site, const std::string& base);

}  // namespace weft::bundle
