#pragma once

#include <string>
#include <string_view>

#include <weft/base/build.hpp>

namespace weft {

/// Where a file of the app's `ASSETS` folder is: a whole URL on the web, and a whole path
/// elsewhere. A development build reports a name that the folder lacks as `unknown-asset`.
///
///     ui::image("Our logo", asset("logo.svg"))
std::string asset(std::string_view name, Site site = Site::current());

}  // namespace weft
