#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/render/raster.hpp>

namespace weft::render::testing {

using geometry::PixelRect;

inline constexpr Rgba white = 0xFFFFFFFF;

/// One call on a display list, and what is drawn inside it.
struct Drawing {
  enum class Kind { fill, gradient, border, shadow, glyph, image, clip, layer };

  Kind kind = Kind::fill;
  RoundedRect shape;
  Rgba color = white;
  Gradient gradient;
  geometry::Edges<float> widths;
  float blur = 0;
  RoundedRect caster;
  Bitmap bitmap;
  /// A layer's bounds, or a glyph's origin.
  PixelRect bounds;
  float opacity = 1;
  Transform transform;
  std::vector<Drawing> inside;
};

using Scene = std::vector<Drawing>;

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// Both ends are included.
  int whole(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }
  bool one_in(int count) { return whole(1, count) == 1; }
  float real(float least, float most);
  /// As often whole as not.
  float length(int least, int most);
  Rgba color();
  PixelRect area(int width, int height);
  RoundedRect shape(int width, int height);
  Bitmap bitmap(Bitmap::Format format, int most_side);
  Scene scene(int width, int height, int count, int depth = 0);

  /// Whether images and layers may shrink to less than half of their size.
  bool shrinks = true;

 private:
  Transform transform(PixelRect bounds);

  std::mt19937 engine_;
};

/// It borrows the scene's bitmaps.
DisplayList list_of(const Scene& scene);

Pixels blank(int width, int height, std::uint32_t word = 0);
Pixels painted(const Scene& scene, int width, int height);

class Warnings : public WarningSink {
 public:
  void receive(const Diagnostic& warning) noexcept override { texts.emplace_back(warning.text()); }

  std::vector<std::string> texts;
};

}  // namespace weft::render::testing
