#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <weft/size/report.hpp>

namespace weft::size {

/// A run of a file's bytes that belongs to one function or variable.
struct Piece {
  std::string symbol;  ///< demangled, as far as the tools could
  std::size_t offset = 0;
  std::size_t size = 0;
  bool from_c = false;
};

/// A binary as it is shipped, and what lies where in it.
struct Layout {
  std::string bytes;
  std::vector<Section> sections;
  std::vector<Piece> pieces;
};

/// A module's names are its own or, for a site's app.wasm, those that the build left beside the
/// site's folder.
Layout lay_out_module(const Path& module);

/// Strips a copy of the program, and takes the names from the original.
Layout lay_out_program(const Path& program);

using Compressor = std::string (*)(std::string_view);

/// Fills in the sections, owners and symbols of a file whose sizes are known.
void break_down(Layout layout, Compressor compress, File& file);

/// Only C++ mangles a function's parameters into its name.
inline bool is_c_function(std::string_view symbol) {
  return !symbol.contains('(') && !symbol.starts_with("_Z");
}

}  // namespace weft::size
