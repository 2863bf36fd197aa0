#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernels.hpp"

namespace weft::render {

/// Paints a band of rows, few enough to stay in the cache, and leaves out what is hidden.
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

  void paint_on(const Surface& canvas, PixelRect band);
  void paint_shape(const Surface& canvas, const PixelRect& area, const Quad& quad);

  std::span<const Step> plan();
  std::uint32_t rows_of(PixelRect rect) const;
  std::size_t cell_of(int x) const;
  void hide(PixelRect rect);
  bool may_be_hidden(const PixelRect& rect) const;
  PixelRect visible_part(PixelRect rect) const;

  Surface push(PixelRect area);
  Surface pop(PixelRect area);

  const Kernels* kernels_;
  std::span<const Quad* const> quads_;
  std::span<const Shape> shapes_;
  PixelRect band_;
  /// For each few columns, a bit for each row in which a later quad hides them all.
  std::vector<std::uint32_t> hidden_;
  std::vector<Step> steps_;

  /// Pixels that are put aside, in its first `stack_top_` words.
  std::vector<std::uint32_t> stack_;
  std::size_t stack_top_ = 0;
};

}  // namespace weft::render
