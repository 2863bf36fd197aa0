#include "boundaries.hpp"

#include <pango/pango.h>

#include <algorithm>
#include <string>

namespace weft::text {
namespace {

void ask_pango(std::span<const std::uint32_t> codes, std::vector<Boundary>& boundaries) {
  std::string text;
  for (const std::uint32_t code : codes) {
    char bytes[6];
    // Pango would stop at a NUL, so it gets another control character.
    text.append(bytes, g_unichar_to_utf8(std::max(code, 1U), bytes));
  }
  std::vector<PangoLogAttr> attributes(codes.size() + 1);
  static PangoLanguage* const no_language = pango_language_from_string("und");
  pango_get_log_attrs(text.data(), text.size(), -1, no_language, attributes.data(),
                      attributes.size());
  for (std::size_t index = 1; index < codes.size(); ++index) {
    boundaries[index] = {.grapheme = attributes[index].is_cursor_position != 0,
                         .line = attributes[index].is_line_break != 0};
  }
}

}  // namespace

void find_boundaries(std::span<const std::uint32_t> codes, std::vector<Boundary>& boundaries) {
  constexpr std::uint32_t ascii_end = 0x80;
  boundaries.assign(codes.size(), {});
  if (std::ranges::any_of(codes, [](std::uint32_t code) { return code >= ascii_end; })) {
    ask_pango(codes, boundaries);
  }
  for (std::size_t index = 1; index < codes.size(); ++index) {
    const std::uint32_t last = codes[index - 1];
    const std::uint32_t next = codes[index];
    if (last < ascii_end && next < ascii_end) {
      boundaries[index].line = may_break_ascii(index > 1 ? codes[index - 2] : 0, last, next);
    } else if (is_white(last) || is_white(next)) {
      boundaries[index].line = !is_white(next) && boundaries[index].grapheme;
    }
  }
}

}  // namespace weft::text
