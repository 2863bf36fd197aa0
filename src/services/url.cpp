#include <weft/services/url.hpp>

#include <algorithm>

#include <weft/base/format.hpp>

namespace weft {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

/// Escapes all but letters, digits and `kept`.
std::string escaped(std::string_view text, std::string_view kept) {
  std::string made;
  for (const unsigned char byte : text) {
    const bool is_letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    if (is_letter || (byte >= '0' && byte <= '9') || kept.contains(static_cast<char>(byte))) {
      made += static_cast<char>(byte);
    } else {
      made += {'%', hex_digits[byte >> 4], hex_digits[byte & 15]};
    }
  }
  return made;
}

std::size_t hex_value(char digit) {
  return hex_digits.find(digit >= 'a' ? static_cast<char>(digit - ('a' - 'A')) : digit);
}

/// Takes what follows the first `mark` off `text`.
std::string_view cut_at(char mark, std::string_view& text) {
  const std::size_t at = std::min(text.find(mark), text.size());
  const std::string_view after = text.substr(std::min(at + 1, text.size()));
  text = text.substr(0, at);
  return after;
}

/// As a browser does, so that no path leads out of the app's base.
std::string without_dot_segments(std::string_view path) {
  std::string kept;
  while (!path.empty()) {
    const std::string_view segment = path.substr(0, path.find('/', 1));
    path.remove_prefix(segment.size());
    const std::string plain = url_decode(segment);
    if (plain == "/.." && !kept.empty()) kept.resize(kept.rfind('/'));
    if (plain != "/." && plain != "/..") {
      kept += segment;
    } else if (path.empty()) {
      kept += '/';
    }
  }
  // "/.//a" must not become the address of another host.
  return kept.substr(std::min(kept.find_first_not_of('/'), kept.size()) - 1);
}

std::string query_decode(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  return url_decode(spaced);
}

}  // namespace

std::string url_encode(std::string_view text) { return escaped(text, "-._~"); }

std::string url_decode(std::string_view text) {
  std::string made;
  while (!text.empty()) {
    const bool is_escape =
        text.size() > 2 && text[0] == '%' && hex_value(text[1]) < 16 && hex_value(text[2]) < 16;
    made += is_escape ? static_cast<char>(hex_value(text[1]) << 4 | hex_value(text[2])) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return made;
}

std::optional<Location> Location::resolve(std::string_view address) const {
  if (address.find_first_of("/?#") != 0 || address.starts_with("//")) return std::nullopt;
  // What is left is what every browser leaves alone, so all hosts show the same address.
  const std::string safe = escaped(address, "-._~!$&()*+,;=:@/?#%[]");
  std::string_view rest = safe;
  Location there = *this;
  there.fragment = cut_at('#', rest);
  if (!rest.empty()) there.query = cut_at('?', rest);
  if (!rest.empty()) there.path = without_dot_segments(rest);
  return there;
}

std::string Location::address() const {
  return concat(path, query.empty() ? "" : "?", query, fragment.empty() ? "" : "#", fragment);
}

std::optional<std::string> Location::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty();) {
    std::string_view key = rest;
    rest = cut_at('&', key);
    const std::string_view value = cut_at('=', key);
    if (query_decode(key) == name) return query_decode(value);
  }
  return std::nullopt;
}

}  // namespace weft
