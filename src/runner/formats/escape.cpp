#include "escape.hpp"

#include <algorithm>

#include <weft/runner/text.hpp>

namespace weft::runner {

std::string escaped(std::string_view bytes, std::initializer_list<Escape> escapes) {
  std::string text;
  for (const char byte : printable(bytes)) {
    const Escape* escape = std::ranges::find(escapes, byte, &Escape::byte);
    text += escape == escapes.end() ? std::string_view(&byte, 1) : escape->spelling;
  }
  return text;
}

std::string in_quotes(std::string_view bytes) {
  return '"' + escaped(bytes, {{'"', "\\\""}, {'\\', "\\\\"}, {'\n', "\\n"}, {'\t', "\\t"}}) + '"';
}

}  // namespace weft::runner
