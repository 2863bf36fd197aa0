#include "characters.hpp"

#include <algorithm>
#include <iterator>

#include <weft/base/utf8.hpp>
#include <weft/editing/boundaries.hpp>

namespace weft::editing {
namespace {

/// Each is `first code point << 8 | kind`, and lasts until the next.
constexpr std::uint32_t runs[] = {
#include "character_table.inc"
};

}  // namespace

char32_t code_at(std::string_view text, std::size_t offset) {
  const std::size_t size = character_size(text.substr(offset));
  if (size == 0) return U'\uFFFD';
  char32_t code = static_cast<unsigned char>(text[offset]);
  if (size > 1) code &= 0x7f >> size;
  for (const char byte : text.substr(offset + 1, size - 1)) code = code << 6 | (byte & 0x3f);
  return code;
}

Kind kind_of(char32_t code) {
  return static_cast<Kind>(*std::prev(std::ranges::upper_bound(runs, code << 8 | 0xff)) & 0xff);
}

std::size_t code_point_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  while (offset > 0 && is_continuation(text[offset])) --offset;
  return offset;
}

std::size_t next_code_point(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  ++offset;
  while (offset < text.size() && is_continuation(text[offset])) ++offset;
  return offset;
}

std::size_t previous_code_point(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  return offset == 0 ? 0 : code_point_at(text, offset - 1);
}

std::size_t code_point_offset(std::string_view text, std::size_t count) {
  std::size_t offset = 0;
  for (; count > 0 && offset < text.size(); --count) offset = next_code_point(text, offset);
  return offset;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t length = 0;
  for (const char byte : text) {
    if (!is_continuation(byte)) length += static_cast<unsigned char>(byte) >= 0xf0 ? 2 : 1;
  }
  return length;
}

}  // namespace weft::editing
