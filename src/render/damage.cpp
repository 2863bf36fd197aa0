#include <weft/render/damage.hpp>

#include <cstdint>

#include "plane.hpp"

namespace weft::render {
namespace {

/// One more rectangle costs about as much as painting this many more pixels.
constexpr std::int64_t cheap_waste = 4096;

}  // namespace

void Damage::add(PixelRect rect) {
  rect = on_plane(rect);
  if (rect.empty()) return;
  while (PixelRect* partner = partner_for(rect)) {
    rect = rect | *partner;
    if (rect == *partner) return;
    *partner = rects_[--count_];
  }
  rects_[count_++] = rect;
}

/// One that overlaps, or else the cheapest to join if that is worthwhile or there is no room.
PixelRect* Damage::partner_for(PixelRect rect) {
  PixelRect* partner = nullptr;
  std::int64_t least_waste = count_ == max_rects ? INT64_MAX : cheap_waste;
  for (PixelRect& other : std::span(rects_).first(count_)) {
    if (other.touches(rect)) return &other;
    const std::int64_t waste = pixel_count(other | rect) - pixel_count(other) - pixel_count(rect);
    if (waste < least_waste) {
      least_waste = waste;
      partner = &other;
    }
  }
  return partner;
}

}  // namespace weft::render
