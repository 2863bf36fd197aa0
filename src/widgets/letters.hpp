#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <weft/base/utf8.hpp>

/// For matching what a user types with a label.
namespace weft::ui {

/// Removes the first character of a text that has one. A stray byte stands for itself.
inline char32_t take_character(std::string_view& text) {
  const std::size_t size = std::max<std::size_t>(character_size(text), 1);
  char32_t code = static_cast<unsigned char>(text[0]) & (size > 1 ? 0x7F >> size : 0xFF);
  for (std::size_t byte = 1; byte < size; ++byte) code = code << 6 | (text[byte] & 0x3F);
  text.remove_prefix(size);
  return code;
}

/// For Latin, Greek and Cyrillic.
inline char32_t lower_case_of(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code - first <= last - first;
  };
  if (code < U'À') return within('A', 'Z') ? code + 32 : code;
  if ((within(U'À', U'Þ') && code != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я')) {
    return code + 32;
  }
  if (within(U'Ѐ', U'Џ')) return code + 80;
  if (code == U'İ') return 'i';
  if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) return code | 1;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return code + (code & 1);
  return code;
}

}  // namespace weft::ui
