#pragma once

#include <string>
#include <string_view>

#include <weft/base/lower_case.hpp>

namespace weft::system {

/// "https" of "HTTPS://example.com". A path has none.
inline std::string scheme_of(std::string_view url) {
  const std::size_t end = url.find_first_of(":/?#");
  return end < url.size() && url[end] == ':' ? in_lower_case(url.substr(0, end)) : "";
}

}  // namespace weft::system
