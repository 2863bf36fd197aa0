#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernels.hpp"

namespace weft::render {

/// Paints a band of rows in memory of its own, which stays in the cache, and then copies it out.
class BandPainter {
 public:
  explicit BandPainter(const Kernels& kernels) : kernels_(&kernels) {}

  /// The quads must all touch the band, and none may be a layer.
  void paint(std::span<const Quad* const> quads, std::span<const Shape> shapes, PixelRect band,
             const Surface& target);

 private:
  /// A quad, and the part of it to paint.
  struct Step {
    const Quad* quad;
    PixelRect area;
  };

  std::span<const Step> plan(std::span<const Quad* const> quads, std::span<const Shape> shapes);
  std::uint32_t rows_of(PixelRect rect) const;
  void hide(PixelRect rect);
  PixelRect visible_part(PixelRect rect) const;

  Surface blank_canvas();
  void take(const Step& step, std::span<const Shape> shapes, const Surface& canvas);
  Surface push(PixelRect area);
  Surface pop(PixelRect area);

  const Kernels* kernels_;
  PixelRect band_;
  /// For each few columns, a bit for each row in which a later quad hides them all.
  std::vector<std::uint32_t> hidden_;
  std::vector<Step> steps_;
  std::vector<std::uint32_t> canvas_;
  /// Pixels that are put aside, in its first `stack_top_` words.
  std::vector<std::uint32_t> stack_;
  std::size_t stack_top_ = 0;
};

}  // namespace weft::render
