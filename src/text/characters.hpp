#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <weft/base/utf8.hpp>

namespace weft::text {

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

inline bool is_ascii(std::string_view text) {
  char bits = 0;
  for (const char byte : text) bits |= byte;
  return is_ascii(bits);
}

/// The start of the character that holds this byte.
inline std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  std::size_t start = offset;
  while (start > 0 && offset - start < 3 && is_continuation(text[start])) --start;
  return start + character_size(text.substr(start)) > offset ? start : offset;
}

/// Decoded text. A byte that is not part of a character is U+FFFD.
struct Characters {
  std::vector<std::uint32_t> codes;
  std::vector<std::uint32_t> offsets;

  void decode(std::string_view text) {
    codes.clear();
    offsets.clear();
    for (std::size_t offset = 0; offset < text.size();) {
      const std::size_t size = character_size(text.substr(offset));
      std::uint32_t code = size == 0 ? 0xFFFD : text[offset] & (size == 1 ? 0x7F : 0x7F >> size);
      for (std::size_t index = 1; index < size; ++index) {
        code = code << 6 | (text[offset + index] & 0x3F);
      }
      codes.push_back(code);
      offsets.push_back(offset);
      offset += std::max<std::size_t>(size, 1);
    }
  }

  /// The first that starts at or after this byte.
  std::size_t index_at(std::size_t offset) const {
    return std::lower_bound(offsets.begin(), offsets.end(), offset) - offsets.begin();
  }
};

}  // namespace weft::text
