#pragma once

#include <string>
#include <string_view>

namespace weft::size {

/// Strings, tables for the loader and all else that no symbol covers.
inline constexpr std::string_view no_owner = "unnamed";

struct Attribution {
  std::string name;  ///< for a reader
  std::string_view owner;
};

/// Whose code or data a symbol is, as far as its name tells.
Attribution attribute(std::string_view symbol, bool from_c);

/// Whether this is one of the standard libraries' costly ways between values and text.
bool converts_text(std::string_view owner);

}  // namespace weft::size
