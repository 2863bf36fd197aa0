#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <weft/base/geometry.hpp>

namespace weft::render {

struct PathStep {
  enum class Kind { move, line, curve, close };

  Kind kind = Kind::move;
  geometry::Point to;
  /// A cubic curve's control points.
  geometry::Point first;
  geometry::Point second;
  /// Where in the data it was written.
  std::size_t offset = 0;
};

struct PathData {
  /// Those before any mistake.
  std::vector<PathStep> steps;
  /// The offset of the first mistake.
  std::optional<std::size_t> mistake;
};

/// Reads an SVG `d` attribute into absolute lines and cubic curves.
PathData read_path_data(std::string_view text);

}  // namespace weft::render
