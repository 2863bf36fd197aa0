// Makes the pixels of gradients and images.

namespace weft::render::HWY_NAMESPACE {
namespace {

HWY_NOINLINE void copy(const Surface& from, const Surface& to, PixelRect area) {
  const std::uint32_t* in = from.at(area.x, area.y);
  std::uint32_t* out = to.at(area.x, area.y);
  const std::ptrdiff_t in_stride = from.stride;
  const std::ptrdiff_t out_stride = to.stride;
  for (std::ptrdiff_t row = 0; row < area.height; ++row) {
    std::memcpy(out + (row * out_stride), in + (row * in_stride), area.width * sizeof *in);
  }
}

HWY_INLINE Words premultiplied(Rgba color) {
  return mix(Zero(words), opaque_pixels(color), weight_of(all(alpha_of(color))));
}

void generate_gradient(Surface out, PixelRect area, Transform line, Rgba first, Rgba last) {
  const Words from = premultiplied(first);
  const Words to = premultiplied(last);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Floats start = all((line.c * (static_cast<float>(y) + 0.5F)) + line.x);
    for (int x = area.x; x < area.right(); x += lanes) {
      const Floats along = saturated((centres(x) * all(line.a)) + start);
      StoreU(mix(from, to, weight_of(along)), words, out.at(x, y));
    }
  }
}

/// The two lines of a bitmap that a point lies between. Beyond its edge, both are the last.
struct Neighbours {
  Ints before;
  Ints after;
  Words weight;
};

HWY_INLINE Neighbours neighbours(Floats at, int first, int count) {
  const Floats inside = Min(Max(at - all(0.5), all(static_cast<float>(first))),
                            all(static_cast<float>(first + count - 1)));
  const Floats whole = Floor(inside);
  const Ints before = ConvertTo(ints, whole) - Set(ints, first);
  return {before, Min(before + Set(ints, 1), Set(ints, count - 1)), weight_of(inside - whole)};
}

HWY_INLINE Words bilinear(const Bitmap& bitmap, Floats x, Floats y) {
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(bitmap.bytes.data());
  const Neighbours columns = neighbours(x, bitmap.left, bitmap.width);
  const Neighbours rows = neighbours(y, bitmap.top, bitmap.height);
  const auto along = [&](Ints row) {
    const Ints start = row * Set(ints, bitmap.width);
    return mix(GatherIndex(words, pixels, start + columns.before),
               GatherIndex(words, pixels, start + columns.after), columns.weight);
  };
  return mix(along(rows.before), along(rows.after), rows.weight);
}

/// A shrunken image takes the mean of several samples across each pixel: one for every two of its
/// own, which a bilinear sample spans, and eight at most. This is the logarithm of their number.
int sample_bits(float across, float down) {
  const float step_squared = (across * across) + (down * down);
  return (step_squared > 4.01F ? 1 : 0) + (step_squared > 16.1F ? 1 : 0) +
         (step_squared > 65 ? 1 : 0);
}

void generate_image(Surface out, PixelRect area, const Bitmap& bitmap, Transform map) {
  const int column_bits = sample_bits(map.a, map.b);
  const int row_bits = sample_bits(map.c, map.d);
  const int bits = column_bits + row_bits;
  const auto offset = [](int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
  };
  const Words channels = all_words(0xFF00FF);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); x += lanes) {
      // Each holds the sums of two channels, and starts at a half so that their means are rounded.
      Words even = all_words(((1 << bits) / 2) * 0x10001);
      Words odd = even;
      for (int sample = 0; sample < 1 << bits; ++sample) {
        const Floats at_x =
            centres(x) + all(offset(sample & ((1 << column_bits) - 1), 1 << column_bits) - 0.5F);
        const float at_y = static_cast<float>(y) + offset(sample >> column_bits, 1 << row_bits);
        const Words pixels = bilinear(bitmap, (at_x * all(map.a)) + all((at_y * map.c) + map.x),
                                      (at_x * all(map.b)) + all((at_y * map.d) + map.y));
        even += And(pixels, channels);
        odd += And(hn::ShiftRight<8>(pixels), channels);
      }
      StoreU(Or(And(ShiftRightSame(even, bits), channels),
                AndNot(channels, ShiftLeftSame(odd, 8 - bits))),
             words, out.at(x, y));
    }
  }
}

/// Whether the area's pixels are simply some of the bitmap's.
bool is_unscaled(PixelRect area, const Bitmap& bitmap, const Transform& map) {
  const auto is_whole = [](float move) {
    return std::abs(move) <= max_coordinate && move == static_cast<float>(static_cast<int>(move));
  };
  if (!map.only_moves() || !is_whole(map.x) || !is_whole(map.y)) return false;
  const PixelRect wanted = area.moved(static_cast<int>(map.x), static_cast<int>(map.y));
  return (wanted & PixelRect{bitmap.left, bitmap.top, bitmap.width, bitmap.height}) == wanted;
}

void generate(const Surface& source, PixelRect area, const Quad& quad, const Shape& shape) {
  const Transform& map = shape.source;
  if (quad.kind == Quad::Kind::gradient) {
    generate_gradient(source, area, map, quad.color, shape.last_color);
  } else if (is_unscaled(area, *quad.bitmap, map)) {
    Surface pixels = surface_of(const_cast<Bitmap&>(*quad.bitmap));
    pixels.x -= static_cast<int>(map.x);
    pixels.y -= static_cast<int>(map.y);
    copy(pixels, source, area);
  } else {
    generate_image(source, area, *quad.bitmap, map);
  }
}

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
