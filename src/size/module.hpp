#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <weft/size/report.hpp>

namespace weft::size {

/// What a Wasm module holds, and at which offsets of its file.
struct Module {
  struct Body {
    std::size_t offset, size;
  };
  struct Segment {
    std::size_t address, offset, size;
  };

  std::vector<Section> sections;
  std::size_t imported_functions = 0;  ///< which are numbered before the bodies
  std::vector<Body> bodies;
  std::vector<Segment> segments;             ///< those with a fixed address
  std::map<std::size_t, std::string> names;  ///< by the function's number
};

/// Throws an `InputError` about `file` if the bytes are not a whole module.
Module read_module(std::string_view bytes, const Path& file);

}  // namespace weft::size
