#pragma once

#include <string>
#include <string_view>

namespace weft {

/// For names whose case does not count, such as a header's. It changes only ASCII.
inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  return lower;
}

}  // namespace weft
