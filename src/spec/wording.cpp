#include "wording.hpp"

#include <array>
#include <cctype>

namespace weft::spec {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

bool same_letter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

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

std::size_t edit_distance(std::string_view a, std::string_view b) {
  constexpr std::size_t longest = 64;
  a = a.substr(0, longest);
  b = b.substr(0, longest);

  // cost[i][j] is the distance between the first i bytes of `a` and the first j of `b`.
  std::array<std::array<unsigned char, longest + 1>, longest + 1> cost{};
  for (std::size_t i = 0; i <= longest; ++i) cost[i][0] = cost[0][i] = i;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replaced = cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
      int least = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        least = std::min(least, cost[i - 2][j - 2] + 1);
      }
      cost[i][j] = least;
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace weft::spec
