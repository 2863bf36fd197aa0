#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace weft {

/// Whether this byte is of a character that an earlier one starts.
constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

inline std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += is_continuation(byte) ? 0 : 1;
  return count;
}

/// The size of the well-formed UTF-8 character that `text` starts with, or else zero.
inline std::size_t character_size(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t size = std::countl_one(lead);
  if (size == 0) return 1;
  if (size == 1 || size > 4 || size > text.size()) return 0;

  char32_t code = lead & (0x7F >> size);
  for (const unsigned char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr char32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= smallest[size] && code <= 0x10FFFF && !surrogate ? size : 0;
}

inline bool is_utf8(std::string_view text) {
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = character_size(text);
    if (size == 0) return false;
  }
  return true;
}

/// How many bytes at the end of `text` are the start of a character that was cut short.
inline std::size_t unfinished_character_size(std::string_view text) {
  for (std::size_t size = 1; size < 4 && size <= text.size(); ++size) {
    const std::size_t ones = std::countl_one(static_cast<unsigned char>(text[text.size() - size]));
    if (ones != 1) return ones > size && ones <= 4 ? size : 0;
  }
  return 0;
}

/// With U+FFFD for each byte that is not part of a character.
inline std::string with_replacement_characters(std::string_view text) {
  std::string mended;
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    mended += size > 0 ? text.substr(0, size) : "\uFFFD";
    text.remove_prefix(size > 0 ? size : 1);
  }
  return mended;
}

}  // namespace weft
