#pragma once

#include <cstdint>
#include <vector>

namespace weft {

/// A picture that never changes: a glyph, a path or an image. Its rows have no padding.
struct Bitmap {
  enum class Format : std::uint8_t {
    coverage,  ///< a byte for each pixel
    color,     ///< a premultiplied 0xAARRGGBB word for each pixel
  };

  Format format = Format::coverage;
  int width = 0;
  int height = 0;
  /// From the point that it is drawn at, such as a glyph's origin, to its top left corner.
  int left = 0;
  int top = 0;
  std::vector<std::uint8_t> bytes;
};

}  // namespace weft
