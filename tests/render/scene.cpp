#include "scene.hpp"

#include <cmath>

namespace weft::render::testing {
namespace {

void record(const Scene& scene, DisplayList& list) {
  for (const Drawing& it : scene) {
    switch (it.kind) {
      case Drawing::Kind::fill: list.fill(it.shape, it.color); break;
      case Drawing::Kind::gradient: list.fill(it.shape, it.gradient); break;
      case Drawing::Kind::border: list.border(it.shape, it.widths, it.color); break;
      case Drawing::Kind::shadow: list.shadow(it.shape, it.blur, it.color, it.caster); break;
      case Drawing::Kind::glyph: list.glyph(it.bitmap, it.bounds.x, it.bounds.y, it.color); break;
      case Drawing::Kind::image: list.image(it.bitmap, it.shape); break;
      case Drawing::Kind::clip:
        list.push_clip(it.shape);
        record(it.inside, list);
        list.pop_clip();
        break;
      case Drawing::Kind::layer:
        list.push_layer(it.bounds, it.opacity, it.transform);
        record(it.inside, list);
        list.pop_layer();
        break;
    }
  }
}

}  // namespace

float Dice::real(float least, float most) {
  return least + ((most - least) * static_cast<float>(whole(0, 9999)) / 9999);
}

float Dice::length(int least, int most) {
  return one_in(2) ? whole(least, most) : real(least, most);
}

Rgba Dice::color() {
  const Rgba any = engine_();
  return one_in(2) ? any | 0xFF : any;
}

PixelRect Dice::area(int width, int height) {
  const int divisor = one_in(3) ? 8 : 1;
  return {whole(-width / 4, width), whole(-height / 4, height), whole(0, width / divisor),
          whole(0, height / divisor)};
}

RoundedRect Dice::shape(int width, int height) {
  auto rect = rect_cast<float>(area(width, height));
  if (one_in(2)) rect = rect.inside({real(0, 1), real(0, 1), real(0, 1), real(0, 1)});
  return {rect, one_in(3) ? 0 : length(0, one_in(4) ? 200 : 12)};
}

Bitmap Dice::bitmap(Bitmap::Format format, int most_side) {
  Bitmap bitmap{format, whole(1, most_side), whole(1, most_side), whole(-5, 5), whole(-5, 5)};
  for (int left = bitmap.width * bitmap.height; left > 0; --left) {
    const int alpha = one_in(2) ? 255 : whole(0, 255);
    if (format == Bitmap::Format::color) {
      for (int channel = 0; channel < 3; ++channel) bitmap.bytes.push_back(whole(0, alpha));
    }
    bitmap.bytes.push_back(alpha);
  }
  bitmap.bytes.shrink_to_fit();  // So that a sanitizer sees a read past the end.
  return bitmap;
}

Transform Dice::transform(PixelRect bounds) {
  if (one_in(3)) return {};
  if (one_in(2)) return {.x = 1.0F * whole(-20, 20), .y = 1.0F * whole(-20, 20)};
  const float angle = one_in(3) ? 0 : real(0, 6.3F);
  const float across = real(shrinks ? 0.1F : 0.7F, 2);
  const float down = real(shrinks ? 0.1F : 0.7F, 2);
  Transform made{across * std::cos(angle), across * std::sin(angle), -down * std::sin(angle),
                 down * std::cos(angle)};
  const float x = bounds.x + (bounds.width / 2.0F);
  const float y = bounds.y + (bounds.height / 2.0F);
  made.x = x - (made.a * x) - (made.c * y);
  made.y = y - (made.b * x) - (made.d * y);
  return made;
}

Scene Dice::scene(int width, int height, int count, int depth) {
  using enum Drawing::Kind;
  Scene scene(count);
  for (Drawing& it : scene) {
    it.kind = one_in(4) ? fill : static_cast<Drawing::Kind>(whole(0, depth < 3 ? 7 : 5));
    it.shape = shape(width, height);
    it.color = color();
    it.bounds = area(width, height);
    it.gradient = {one_in(2) ? whole(0, 8) * 45.0F : real(-400, 400), color(), color()};
    const float even = length(0, 6);
    it.widths = {even, even, even, even};
    if (one_in(2)) it.widths = {length(0, 9), length(0, 9), length(0, 9), length(0, 9)};
    it.blur = one_in(4) ? 0 : length(0, 24);
    it.caster = {it.shape.rect.moved(length(-4, 4), length(-9, 2)), it.shape.radius};
    if (it.kind == glyph) {
      it.bitmap =
          bitmap(one_in(4) ? Bitmap::Format::color : Bitmap::Format::coverage, one_in(3) ? 40 : 9);
    } else if (it.kind == image) {
      it.bitmap = bitmap(Bitmap::Format::color, 40);
      if (one_in(3) || (!shrinks && std::min(it.shape.rect.width, it.shape.rect.height) < 20)) {
        it.shape.rect.width = it.bitmap.width;
        it.shape.rect.height = it.bitmap.height;
      }
    } else if (it.kind == clip || it.kind == layer) {
      it.opacity = one_in(2) ? 1 : real(0, 1);
      it.transform = transform(it.bounds);
      it.inside = this->scene(width, height, whole(0, 5), depth + 1);
      // Small drawings would seldom reach the group's edges.
      it.inside.insert(
          it.inside.begin() + whole(0, it.inside.size() / 2),
          {.shape = {rect_cast<float>(PixelRect{0, 0, width, height})}, .color = color()});
    }
  }
  return scene;
}

DisplayList list_of(const Scene& scene) {
  DisplayList list;
  record(scene, list);
  return list;
}

Pixels blank(int width, int height, std::uint32_t word) {
  return {width, height, decltype(Pixels::words)(width * height, word)};
}

Pixels painted(const Scene& scene, int width, int height) {
  Pixels pixels = blank(width, height, 0xDEADBEEF);
  Rasterizer(1).paint(list_of(scene), pixels, {0, 0, width, height});
  return pixels;
}

}  // namespace weft::render::testing
