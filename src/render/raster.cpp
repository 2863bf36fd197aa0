#include <weft/render/raster.hpp>

#include <algorithm>
#include <forward_list>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>

#include "band.hpp"
#include "crew.hpp"

namespace weft::render {
namespace {

/// Fewer pixels than this are painted in the time that it takes to wake a thread.
constexpr std::int64_t pixels_for_a_thread = 1 << 17;

/// A transformed layer, painted apart, and the quad that shows it.
struct PaintedLayer {
  Bitmap bitmap;
  Quad quad;
};

}  // namespace

class Rasterizer::Workshop {
 public:
  Workshop(int threads, const Kernels& kernels) : painters_(threads, BandPainter(kernels)) {}

  /// Paints the quads from `first` up to `end`.
  void paint(const DisplayList& list, std::size_t first, std::size_t end, PixelRect area,
             const Surface& target) {
    const int bands = (area.height + band_height - 1) / band_height;
    // A layer's own call to this function must not find them.
    Bins bins = std::move(spare_bins_);
    if (std::cmp_less(bins.size(), bands)) bins.resize(bands);
    std::forward_list<PaintedLayer> layers;

    const Quad* const quads = list.quads().data();
    for (std::size_t index = first; index < end;) {
      const Quad* quad = &quads[index++];
      const PixelRect shown = quad->bounds & area;
      if (quad->kind == Quad::Kind::layer) [[unlikely]] {
        const Shape& shape = list.shapes()[quad->shape];
        const std::size_t contents = std::exchange(index, std::min<std::size_t>(shape.end, end));
        Bitmap bitmap = paint_layer(list, contents, index, shape, shown);
        if (bitmap.bytes.empty()) continue;
        PaintedLayer& layer = layers.emplace_front(std::move(bitmap), *quad);
        layer.quad.kind = Quad::Kind::image;
        layer.quad.bitmap = &layer.bitmap;
        quad = &layer.quad;
      }
      if (shown.empty()) continue;
      const int last = (shown.bottom() - 1 - area.y) / band_height;
      for (int band = (shown.y - area.y) / band_height; band <= last; ++band) {
        bins[band].push_back(quad);
      }
    }

    const auto paint_band = [&](int band, int hand) {
      const PixelRect rows{area.x, area.y + (band * band_height), area.width, band_height};
      painters_[hand].paint(bins[band], list.shapes(), rows & area, target);
      bins[band].clear();
    };
    const auto hands = std::min<std::int64_t>(
        {bands, std::ssize(painters_), pixel_count(area) / pixels_for_a_thread});
    if (hands > 1) {
      crew_.share(bands, static_cast<int>(hands), paint_band);
    } else {
      for (int band = 0; band < bands; ++band) paint_band(band, 0);
    }
    spare_bins_ = std::move(bins);
  }

 private:
  /// For each band, the quads that touch it.
  using Bins = std::vector<std::vector<const Quad*>>;

  /// As much of a layer as is needed for `shown`.
  Bitmap paint_layer(const DisplayList& list, std::size_t first, std::size_t end,
                     const Shape& shape, PixelRect shown) {
    if (shown.empty()) return {};
    // Samples read their neighbours, and those beyond the layer read a transparent margin.
    const Outline sampled = outline_of(mapped(rect_cast<double>(shown), shape.source).grown(2));
    const PixelRect needed = pixels_around(sampled) & pixels_around(shape.hole, 1);
    if (needed.empty()) return {};
    if (pixel_count(needed) > max_layer_pixels) {
      warn({"layer-too-large: a transformed layer shows over 67 million of its pixels at once, ",
            "and is not painted"});
      return {};
    }
    Bitmap bitmap{.format = Bitmap::Format::color,
                  .width = needed.width,
                  .height = needed.height,
                  .left = needed.x,
                  .top = needed.y,
                  .bytes = std::vector<std::uint8_t>(pixel_count(needed) * 4)};
    paint(list, first, end, needed, surface_of(bitmap));
    return bitmap;
  }

  std::vector<BandPainter> painters_;
  Bins spare_bins_;
  Crew crew_;
};

Rasterizer::Rasterizer(int threads, const InstructionSet& set) {
  if (threads <= 0) threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  workshop_ = std::make_unique<Workshop>(threads, *set.kernels);
}

Rasterizer::~Rasterizer() = default;

void Rasterizer::paint(const DisplayList& list, Pixels& pixels, PixelRect area) {
  area = on_plane(area) & PixelRect{.width = pixels.width, .height = pixels.height};
  if (area.empty()) return;
  workshop_->paint(list, 0, list.quads().size(), area,
                   {.words = pixels.words.data(), .stride = pixels.width});
}

}  // namespace weft::render
