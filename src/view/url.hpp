#pragma once

#include <cstddef>
#include <string_view>

#include <weft/view/names.hpp>

namespace weft::detail {

inline constexpr std::string_view blocked_url = "about:blank#blocked";

/// Whether a URL's scheme is `javascript`, read as the URL standard does: controls and spaces in
/// front, and tabs and line ends anywhere, count for nothing. In a list, each semicolon starts
/// another URL.
constexpr bool runs_script(Use use, std::string_view url) {
  if (use != Use::url && use != Use::url_list) return false;
  constexpr std::string_view scheme = "javascript:";
  constexpr std::size_t other_scheme = scheme.size() + 1;
  std::size_t matched = 0;
  for (const char byte : url) {
    const bool blank = static_cast<unsigned char>(byte) <= ' ';
    if (byte == ';' && use == Use::url_list) {
      matched = 0;
    } else if (matched != other_scheme && byte != '\t' && byte != '\n' && byte != '\r' &&
               (matched > 0 || !blank)) {
      matched = lower(byte) == scheme[matched] ? matched + 1 : other_scheme;
      if (matched == scheme.size()) return true;
    }
  }
  return false;
}

}  // namespace weft::detail
