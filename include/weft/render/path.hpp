#pragma once

#include <cstdint>
#include <string_view>

#include <weft/base/bitmap.hpp>
#include <weft/render/quad.hpp>

namespace weft::render {

enum class Cap : std::uint8_t { butt, round, square };
enum class Join : std::uint8_t { miter, round, bevel };

/// The defaults are SVG's.
struct PathPaint {
  bool fill = true;
  bool even_odd = false;
  float stroke_width = 0;  ///< in the path's own units; 0 for none
  Cap cap = Cap::butt;
  Join join = Join::miter;
};

/// A path is cropped to this many pixels from the origin, and to as many in width and height.
inline constexpr int max_path_size = 8192;

/// The coverage of SVG path data, with `left` and `top` measured from the target's origin, after
/// the transform. At a mistake in the data it warns, and draws what came before.
Bitmap draw_path(std::string_view d, const PathPaint& paint, const Transform& transform);

}  // namespace weft::render
