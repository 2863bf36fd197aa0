#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace weft::runner {

struct Escape {
  char byte;
  std::string_view spelling;
};

/// Any bytes as printable text, with some characters spelled another way.
std::string escaped(std::string_view bytes, std::initializer_list<Escape> escapes);

/// A string as both TOML and JSON write it.
std::string in_quotes(std::string_view bytes);

}  // namespace weft::runner
