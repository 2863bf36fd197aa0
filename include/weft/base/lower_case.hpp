#pragma once

#include <string>
#include <string_view>

namespace weft {

/// For names whose case does not count, such as a header's. These change only ASCII.
constexpr char in_lower_case(char byte) { return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte; }

inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte = in_lower_case(byte);
  return lower;
}

}  // namespace weft
