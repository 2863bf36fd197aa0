#include "glyph_cache.hpp"

namespace weft::text {
namespace {

constexpr std::size_t max_glyph_cache_bytes = 32 << 20;
constexpr double min_drawn_em = 1;
constexpr double max_drawn_em = 4 * Font::max_size;
/// Above this, no one sees a fraction of a pixel.
constexpr double max_subpixel_em = 128;

}  // namespace

Strike::Strike(const Face& face, Synthesis synthesis, double em, std::size_t& bytes)
    : face_(face),
      synthesis_(synthesis),
      phase_bits_(face.has_color() || em > max_subpixel_em ? 0 : 2),
      em_(em),
      bytes_(bytes) {
  bytes_ += sizeof(Strike);
}

void Strike::draw(std::uint16_t glyph, int phase, std::size_t index) {
  if (index >= bitmaps_.size()) {
    bytes_ += (index + 1 - bitmaps_.size()) * sizeof bitmaps_.front();
    bitmaps_.resize(index + 1);
  }
  const double shift = static_cast<double>(phase) / (1 << phase_bits_);
  bitmaps_[index] = std::make_unique<Bitmap>(rasterize(face_, glyph, synthesis_, em_, shift));
  bytes_ += sizeof(Bitmap) + bitmaps_[index]->bytes.size();
}

Strike* GlyphCache::strike(const Face& face, Synthesis synthesis, double em) {
  if (!(em >= min_drawn_em && em <= max_drawn_em)) return nullptr;
  const auto in_64ths = static_cast<std::uint64_t>(em * 64);
  const std::uint64_t key =
      in_64ths << 32 | face.id() << 2 | synthesis.bold << 1 | synthesis.italic;
  const double rounded_em = static_cast<double>(in_64ths) / 64;
  return &strikes_.try_emplace(key, face, synthesis, rounded_em, bytes_).first->second;
}

bool GlyphCache::trim() {
  if (bytes_ <= max_glyph_cache_bytes) return false;
  strikes_.clear();
  bytes_ = 0;
  return true;
}

}  // namespace weft::text
