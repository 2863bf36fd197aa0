#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace weft::text {

/// What may start at a character.
struct Boundary {
  bool grapheme = true;
  bool line = false;
};

/// Lines break by UAX 14, tailored as Chromium does: always after white space, and between ASCII
/// characters by `may_break_ascii`.
void find_boundaries(std::span<const std::uint32_t> codes, std::vector<Boundary>& boundaries);

constexpr bool is_white(std::uint32_t code) { return code == ' ' || code == '\t' || code == '\n'; }

constexpr bool is_digit(std::uint32_t code) { return code >= '0' && code <= '9'; }

constexpr bool is_alphanumeric(std::uint32_t code) {
  return is_digit(code) || ((code | 0x20) >= 'a' && (code | 0x20) <= 'z');
}

/// Whether a line may start at `next`. `earlier`, which comes before `last`, may be any character.
constexpr bool may_break_ascii(std::uint32_t earlier, char last, char next) {
  using namespace std::string_view_literals;
  if (is_white(next)) return false;
  if (is_white(last)) return true;
  if (is_alphanumeric(last) || last < ' ' || next < ' ') return false;
  // A minus sign stays with its number.
  if (last == '-' && is_digit(next)) return is_alphanumeric(earlier);
  if (last == '-') return !"!$),./:;?]}"sv.contains(next);
  if (last == '?') return !"!\"'),./:;?]}"sv.contains(next);
  return "(<[{"sv.contains(next) && !"$'(/<@[^_`{"sv.contains(last);
}

}  // namespace weft::text
