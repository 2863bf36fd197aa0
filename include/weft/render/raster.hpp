#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include <weft/base/geometry.hpp>
#include <weft/render/display_list.hpp>
#include <weft/render/pixels.hpp>

namespace weft::render {

struct Kernels;

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels = nullptr;
};

/// Those that this CPU has and this build can use, best first. There is at least one.
std::span<const InstructionSet> instruction_sets();

/// The CPU back end. A pixel's value depends on the list alone: not on the area that it is painted
/// with, the number of threads or the instruction set.
class Rasterizer {
 public:
  /// A transformed layer is left out, with a warning, if an area shows more of its pixels.
  static constexpr std::int64_t max_layer_pixels = 1 << 26;

  /// By default, one thread for each core. They start when an area is large enough to need them.
  explicit Rasterizer(int threads = 0, const InstructionSet& set = instruction_sets().front());
  ~Rasterizer();

  /// Writes every pixel of `area`, starting from transparent, and changes no other.
  void paint(const DisplayList& list, Pixels& pixels, geometry::PixelRect area);

 private:
  class Workshop;
  std::unique_ptr<Workshop> workshop_;
};

}  // namespace weft::render
