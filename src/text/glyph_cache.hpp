#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include <weft/base/bitmap.hpp>

#include "face.hpp"
#include "raster.hpp"

namespace weft::text {

/// The glyphs of one face, drawn at one size.
class Strike {
 public:
  Strike(const Face& face, Synthesis synthesis, double em, std::size_t& bytes);

  /// A glyph can start at 2 to this power places within a pixel.
  int phase_bits() const { return phase_bits_; }

  const Bitmap& bitmap(std::uint16_t glyph, int phase) {
    const std::size_t index = std::size_t{glyph} << phase_bits_ | phase;
    if (index >= bitmaps_.size() || !bitmaps_[index]) draw(glyph, phase, index);
    return *bitmaps_[index];
  }

 private:
  void draw(std::uint16_t glyph, int phase, std::size_t index);

  const Face& face_;
  Synthesis synthesis_;
  int phase_bits_;
  double em_;
  std::size_t& bytes_;
  std::vector<std::unique_ptr<Bitmap>> bitmaps_;
};

class GlyphCache {
 public:
  /// `em` is in device pixels. Null if that is too small to see or too large to draw.
  Strike* strike(const Face& face, Synthesis synthesis, double em);

  /// Returns whether it was over its limit, and so is now empty.
  bool trim();

 private:
  std::unordered_map<std::uint64_t, Strike> strikes_;
  std::size_t bytes_ = 0;
};

}  // namespace weft::text
