#pragma once

#include <cstdint>
#include <string_view>

namespace weft::style {

/// What a term holds for one of the app's own font families: an FNV-1a hash of its name, whatever
/// that has of capitals, spaces, hyphens and underscores. It is never below 2^31.
/// src/web/site/assets.js works out the same.
constexpr std::uint32_t family_code(std::string_view name) {
  std::uint32_t hash = 0x811c9dc5;
  for (const unsigned char byte : name) {
    if (byte == ' ' || byte == '-' || byte == '_') continue;
    hash = (hash ^ (byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte)) * 0x01000193;
  }
  return hash | 0x80000000;
}

}  // namespace weft::style
