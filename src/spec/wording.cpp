#include "wording.hpp"

namespace weft::spec {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

}  // namespace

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

std::size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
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
  while (limit > 0 && !starts_character(text[limit])) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

}  // namespace weft::spec
