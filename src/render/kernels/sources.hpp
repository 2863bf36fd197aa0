// Makes the pixels of gradients and images.

namespace weft::render::HWY_NAMESPACE {
namespace {

HWY_INLINE Words premultiplied(Rgba color) {
  return mix(Zero(words), opaque_pixels(color), weight_of(all(alpha_of(color))));
}

void make_gradient(const Surface& source, PixelRect area, const Transform& line, Rgba first,
                   Rgba last) {
  const Words from = premultiplied(first);
  const Words to = premultiplied(last);
  const Floats slope = all(line.a);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Floats start = all((line.c * (static_cast<float>(y) + 0.5F)) + line.x);
    std::uint32_t* const out = source.at(area.x, y);
    Floats x = centres(area.x);
    for (int at = 0; at < area.width; at += lanes, x += all(lanes)) {
      StoreU(mix(from, to, weight_of(saturated((x * slope) + start))), words, out + at);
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

/// A shrunken image takes the mean of several samples across each pixel: one for every two of its
/// own, which a bilinear sample spans, and eight at most. This is the logarithm of their number.
int sample_bits(float across, float down) {
  // The slack keeps an exact halving from taking twice the samples.
  const float step_squared = 0.99F * ((across * across) + (down * down));
  int bits = 0;
  while (bits < 3 && step_squared > static_cast<float>(4 << (2 * bits))) ++bits;
  return bits;
}

/// Where one of `1 << bits` samples lies across a pixel.
HWY_INLINE float sample_offset(int index, int bits) {
  return (static_cast<float>(index) + 0.5F) / static_cast<float>(1 << bits);
}

/// Filters an image at a vector of points. Down an upright image the columns stay the same, and
/// one sample's lower row is often the next one's upper, so it keeps both: gathers are slow.
class Sampler {
 public:
  Sampler(const Bitmap& bitmap, bool upright) : bitmap_(bitmap), upright_(upright) {}

  HWY_INLINE Words at(Floats x, Floats y) {
    if (!upright_ || !started_) columns_ = neighbours(x, bitmap_.left, bitmap_.width);
    const Neighbours rows = neighbours(y, bitmap_.top, bitmap_.height);
    const int step = upright_ && started_ ? GetLane(rows.before) - upper_row_ : -1;
    if (step != 0) {
      upper_ = step == 1 ? lower_ : along(rows.before);
      lower_ = along(rows.after);
      upper_row_ = GetLane(rows.before);
      started_ = true;
    }
    return mix(upper_, lower_, rows.weight);
  }

 private:
  HWY_NOINLINE Words along(Ints row) const {
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(bitmap_.bytes.data());
    const Ints start = row * Set(ints, bitmap_.width);
    return mix(GatherIndex(words, pixels, start + columns_.before),
               GatherIndex(words, pixels, start + columns_.after), columns_.weight);
  }

  const Bitmap& bitmap_;
  bool upright_;
  bool started_ = false;
  int upper_row_ = 0;
  Neighbours columns_{};
  Words upper_{};
  Words lower_{};
};

void resample(const Surface& source, PixelRect area, const Transform& map, const Bitmap& bitmap) {
  const int column_bits = sample_bits(map.a, map.b);
  const int row_bits = sample_bits(map.c, map.d);
  const int bits = column_bits + row_bits;
  const Words channels = all_words(0xFF00FF);
  for (int x = area.x; x < area.right(); x += lanes) {
    // Each holds the sums of two channels, and starts at a half so that their means are rounded.
    Words even[band_height];
    Words odd[band_height];
    for (int row = 0; row < area.height; ++row)
      even[row] = odd[row] = all_words(((1 << bits) / 2) * 0x10001);

    for (int across = 0; across < 1 << column_bits; ++across) {
      const Floats at_x = centres(x) + all(sample_offset(across, column_bits) - 0.5F);
      Sampler sampler(bitmap, map.b == 0 && map.c == 0);
      for (int down = 0; down < area.height << row_bits; ++down) {
        const int row = down >> row_bits;
        const float at_y =
            static_cast<float>(area.y + row) + sample_offset(down - (row << row_bits), row_bits);
        const Words pixels = sampler.at((at_x * all(map.a)) + all((at_y * map.c) + map.x),
                                        (at_x * all(map.b)) + all((at_y * map.d) + map.y));
        even[row] += And(pixels, channels);
        odd[row] += And(hn::ShiftRight<8>(pixels), channels);
      }
    }
    for (int row = 0; row < area.height; ++row) {
      StoreU(Or(And(ShiftRightSame(even[row], bits), channels),
                AndNot(channels, ShiftLeftSame(odd[row], 8 - bits))),
             words, source.at(x, area.y + row));
    }
  }
}

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
