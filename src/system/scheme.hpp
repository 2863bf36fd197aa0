#pragma once

#include <string>
#include <string_view>

namespace weft::system {

/// For the parts of a URL whose case does not count. It changes only ASCII.
inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

/// "https" of "HTTPS://example.com". A path has none.
inline std::string scheme_of(std::string_view url) {
  const std::size_t end = url.find_first_of(":/?#");
  return end < url.size() && url[end] == ':' ? in_lower_case(url.substr(0, end)) : "";
}

}  // namespace weft::system
