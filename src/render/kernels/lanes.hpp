// Arithmetic on vectors of pixels. Like the rest of this folder, it is compiled once for each
// instruction set, and so uses only operations whose results are the same on all of them.

namespace weft::render::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<std::int32_t> ints;
constexpr hn::ScalableTag<std::uint32_t> words;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;

constexpr int lanes = hn::MaxLanes(words);
static_assert(lanes <= max_lanes && band_height % lanes == 0);

/// A weight is a word from 0 to this.
constexpr std::uint32_t full_weight = 0x7FFF;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Words all_words(std::uint32_t value) { return hn::Set(words, value); }
HWY_INLINE Floats saturated(Floats value) { return Min(Max(value, all(0)), all(1)); }
HWY_INLINE Floats squared(Floats value) { return value * value; }

/// The centres of the pixels from `first` on.
HWY_INLINE Floats centres(int first) {
  static constexpr float steps[max_lanes] = {0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5};
  return all(static_cast<float>(first)) + LoadU(floats, steps);
}

/// Zeroes all but the first `count` lanes.
HWY_INLINE Words only_first(int count, Words value) {
  return IfThenElseZero(FirstN(words, count), value);
}

/// The weight of `base + fraction * gain`, which must be from 0 to 1.
HWY_INLINE Words weight_of(Floats fraction, float gain = 1, float base = 0) {
  // A float this large has no fraction, so its low bits are the rounded sum.
  constexpr float whole = 0x1.8p23F;
  const Floats sum = (fraction * all(gain * full_weight)) + all(whole + (base * full_weight));
  return And(BitCast(words, sum), all_words(0xFFFF));
}

/// Moves each channel of `from` so far towards that of `to`, rounding to the nearest level.
HWY_INLINE Words mix(Words from, Words to, Words weight) {
#if HWY_TARGET == HWY_SCALAR
  std::uint32_t mixed = from.raw;
  for (int shift = 0; shift < 32; shift += 8) {
    const int gap = static_cast<int>(((to.raw >> shift) & 0xFF) - ((from.raw >> shift) & 0xFF));
    mixed += static_cast<std::uint32_t>(((gap * static_cast<int>(weight.raw)) + 0x4000) >> 15)
             << shift;
  }
  return all_words(mixed);
#else
  constexpr hn::Repartition<std::int16_t, decltype(words)> halves;
  alignas(16) static constexpr std::uint32_t twice[4] = {0x01000100, 0x05040504, 0x09080908,
                                                         0x0D0C0D0C};
  const auto factor = BitCast(halves, TableLookupBytes(weight, LoadDup128(words, twice)));
  const auto even = [&](Words pixels) { return BitCast(halves, And(pixels, all_words(0xFF00FF))); };
  const auto odd = [&](Words pixels) {
    return BitCast(halves,
                   hn::ShiftRight<8>(BitCast(hn::RebindToUnsigned<decltype(halves)>(), pixels)));
  };
  const auto even_step = MulFixedPoint15(even(to) - even(from), factor);
  const auto odd_step = MulFixedPoint15(odd(to) - odd(from), factor);
  return BitCast(words, BitCast(halves, from) + even_step + hn::ShiftLeft<8>(odd_step));
#endif
}

/// Porter and Duff's operator, on premultiplied pixels.
HWY_INLINE Words over(Words above, Words below) {
  const Words alpha = hn::ShiftRight<24>(above);
  return above + mix(below, Zero(words), hn::ShiftLeft<7>(alpha) + hn::ShiftRight<1>(alpha));
}

/// A colour as a pixel, as if it were opaque.
HWY_INLINE Words opaque_pixels(Rgba color) { return all_words(0xFF000000 | (color >> 8)); }
HWY_INLINE float alpha_of(Rgba color) { return static_cast<float>(color & 0xFF) / 255; }

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
