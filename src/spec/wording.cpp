#include "wording.hpp"

#include <weft/base/utf8.hpp>

namespace weft::spec {

std::string fold_space(std::string_view text) {
  std::string folded;
  for (const char byte : text) {
    if (!std::string_view(" \t\n\f\r").contains(byte)) {
      folded += byte;
    } else if (!folded.empty() && folded.back() != ' ') {
      folded += ' ';
    }
  }
  if (folded.ends_with(' ')) folded.pop_back();
  return folded;
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    switch (byte) {
      case '\n': quoted += "\\n"; break;
      case '\r': quoted += "\\r"; break;
      case '\t': quoted += "\\t"; break;
      case '\\': quoted += "\\\\"; break;
      case '"': quoted += "\\\""; break;
      default: quoted += byte;
    }
  }
  return quoted + '"';
}

std::string shorten(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && is_continuation(text[limit])) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

}  // namespace weft::spec
