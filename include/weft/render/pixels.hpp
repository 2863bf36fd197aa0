#pragma once

#include <cstdint>
#include <vector>

namespace weft::render {

/// Rows of premultiplied 0xAARRGGBB words, with no padding: Cairo's ARGB32.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> words;

  std::uint32_t at(int x, int y) const { return words[(static_cast<std::size_t>(y) * width) + x]; }

  friend bool operator==(const Pixels&, const Pixels&) = default;
};

}  // namespace weft::render
