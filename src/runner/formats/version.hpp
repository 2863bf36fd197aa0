#pragma once

#include <string>
#include <string_view>

#include "escape.hpp"

namespace weft::runner {

/// The version of `polymorph:test` that lock files, manifests and streams follow.
inline constexpr std::string_view format_version = "0.1";

inline std::string unknown_version(std::string_view version) {
  return "the version is " + in_quotes(version) + ", and Weft reads " + in_quotes(format_version);
}

}  // namespace weft::runner
