// Puts a colour on the canvas through a bitmap's coverage.

namespace weft::render::HWY_NAMESPACE {
namespace {

void stamp(const Surface& canvas, const PixelRect& shared_area, const Quad& quad) {
  const PixelRect area = shared_area;
  const std::uint8_t* const bytes = quad.bitmap->bytes.data();
  const std::size_t size = quad.bitmap->bytes.size();
  const std::size_t width = quad.bitmap->width;

  // A vector that would run past the bitmap's end is read from a padded copy.
  std::uint8_t tail[2 * lanes] = {};
  const std::size_t tail_start = size < lanes ? 0 : size - lanes;
  if (size < lanes) {
    for (std::size_t index = 0; index < size; ++index) tail[index] = bytes[index];
  } else {
    std::memcpy(tail, bytes + tail_start, lanes);
  }

  const Words color = opaque_pixels(quad.color);
  // Times a byte of coverage, its high half is a weight.
  const Words strength = all_words((quad.color & 0xFF) * (0x7FFFFFFF / (255 * 255)));
  const std::ptrdiff_t stride = canvas.stride;
  for (int x = area.x; x < area.right(); x += lanes) {
    const Words gain = only_first(area.right() - x, strength);
    std::uint32_t* at = canvas.at(x, area.y);
    std::size_t index = ((area.y - quad.y) * width) + (x - quad.x);
    for (int rows = area.height; rows > 0; --rows, index += width, at += stride) {
      const std::uint8_t* from = index < tail_start ? bytes + index : tail + (index - tail_start);
      const Words coverage =
          PromoteTo(words, LoadU(hn::Rebind<std::uint8_t, decltype(words)>(), from));
      StoreU(mix(LoadU(words, at), color, hn::ShiftRight<16>(coverage * gain)), words, at);
    }
  }
}

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
