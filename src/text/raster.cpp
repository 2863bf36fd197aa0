#include "raster.hpp"

#include FT_OUTLINE_H

#include <algorithm>
#include <array>
#include <cmath>

namespace weft::text {
namespace {

constexpr float italic_slope = 0.25F;
constexpr float bold_growth = 1.0F / 24;
/// Hinting snaps heights to whole pixels. That blots smaller text, and larger text has no need.
constexpr double min_hinted_em = 8;
constexpr double max_hinted_em = 64;
constexpr float max_hinting_movement = 0.15F;

FT_Pos in_64ths(double pixels) { return std::lround(pixels * 64); }

Bitmap copied(const FT_GlyphSlotRec& slot) {
  const FT_Bitmap& source = slot.bitmap;
  const bool color = source.pixel_mode == FT_PIXEL_MODE_BGRA;
  if ((!color && source.pixel_mode != FT_PIXEL_MODE_GRAY) || source.pitch <= 0) return {};

  Bitmap bitmap = {.format = color ? Bitmap::Format::color : Bitmap::Format::coverage,
                   .width = static_cast<int>(source.width),
                   .height = static_cast<int>(source.rows),
                   .left = slot.bitmap_left,
                   .top = -slot.bitmap_top};
  const std::size_t row_size = std::size_t{source.width} * (color ? 4 : 1);
  bitmap.bytes.resize(row_size * source.rows);
  for (std::size_t row = 0; row < source.rows; ++row) {
    std::copy_n(source.buffer + row * source.pitch, row_size, bitmap.bytes.data() + row * row_size);
  }
  return bitmap;
}

/// The source pixels that blend into one scaled pixel along an axis, under a tent filter.
class Taps {
 public:
  Taps(int pixel, double factor, int source_start, int source_size)
      : center_((pixel + 0.5) / factor - source_start - 0.5),
        radius_(std::max(1.0, 0.75 / factor)),
        begin_(std::ceil(center_ - radius_)),
        end_(static_cast<int>(std::floor(center_ + radius_)) + 1) {
    for (int index = begin_; index < end_; ++index) total_ += tent(index);
    begin_ = std::max(begin_, 0);
    end_ = std::min(end_, source_size);
  }

  int begin() const { return begin_; }
  int end() const { return end_; }
  double weight(int index) const { return tent(index) / total_; }

 private:
  double tent(int index) const { return radius_ - std::abs(index - center_); }

  double center_;
  double radius_;
  double total_ = 0;
  int begin_;
  int end_;
};

Bitmap scaled(const Bitmap& source, double factor) {
  const auto edge = [&](int position) { return static_cast<int>(std::lround(position * factor)); };
  Bitmap bitmap = {.format = source.format,
                   .width = edge(source.left + source.width) - edge(source.left),
                   .height = edge(source.top + source.height) - edge(source.top),
                   .left = edge(source.left),
                   .top = edge(source.top)};
  const std::size_t channels = source.format == Bitmap::Format::color ? 4 : 1;
  bitmap.bytes.reserve(channels * bitmap.width * bitmap.height);
  for (int y = 0; y < bitmap.height; ++y) {
    const Taps rows(bitmap.top + y, factor, source.top, source.height);
    for (int x = 0; x < bitmap.width; ++x) {
      const Taps columns(bitmap.left + x, factor, source.left, source.width);
      std::array<double, 4> sums{};
      for (int row = rows.begin(); row < rows.end(); ++row) {
        for (int column = columns.begin(); column < columns.end(); ++column) {
          const double weight = rows.weight(row) * columns.weight(column);
          const std::uint8_t* pixel = &source.bytes[channels * (row * source.width + column)];
          for (std::size_t each = 0; each < channels; ++each) sums[each] += weight * pixel[each];
        }
      }
      for (std::size_t each = 0; each < channels; ++each) {
        bitmap.bytes.push_back(std::lround(sums[each]));
      }
    }
  }
  return bitmap;
}

Bitmap draw_picture(FT_Face face, std::uint16_t glyph, double em) {
  const int own_em = face->size->metrics.y_ppem;
  if (own_em == 0 || FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) != 0) return {};
  return scaled(copied(*face->glyph), em / own_em);
}

Bitmap draw_outline(FT_Face face, std::uint16_t glyph, Synthesis synthesis, double em,
                    double shift) {
  // Setting a size, even the same, makes the hinter start afresh.
  if (face->size->metrics.y_scale != FT_DivFix(in_64ths(em), face->units_per_EM)) {
    FT_Size_RequestRec size = {.type = FT_SIZE_REQUEST_TYPE_NOMINAL, .height = in_64ths(em)};
    if (FT_Request_Size(face, &size) != 0) return {};
  }
  const bool hinted = em >= min_hinted_em && em <= max_hinted_em;
  const FT_Int32 flags =
      FT_LOAD_NO_BITMAP | FT_LOAD_COLOR | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
  if (FT_Load_Glyph(face, glyph, flags) != 0) return {};

  FT_Outline* outline = &face->glyph->outline;
  if (synthesis.bold) {
    const FT_Pos growth = in_64ths(em * bold_growth);
    FT_Outline_Embolden(outline, growth);
    FT_Outline_Translate(outline, -growth / 2, 0);
  }
  if (synthesis.italic) {
    constexpr FT_Fixed one = 0x10000;
    const FT_Matrix slant = {.xx = one, .xy = static_cast<FT_Fixed>(one * italic_slope), .yy = one};
    FT_Outline_Transform(outline, &slant);
  }
  FT_Outline_Translate(outline, in_64ths(shift), 0);
  if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0) return {};
  return copied(*face->glyph);
}

}  // namespace

Bitmap rasterize(const Face& face, std::uint16_t glyph, Synthesis synthesis, double em,
                 double shift) {
  FT_Face source = face.drawing_face();
  if (source == nullptr) return {};
  return FT_IS_SCALABLE(source) ? draw_outline(source, glyph, synthesis, em, shift)
                                : draw_picture(source, glyph, em);
}

geometry::BasicRect<float> drawn_ink(geometry::BasicRect<float> ink, Synthesis synthesis) {
  if (ink.empty()) return {};
  ink = ink.inside({.top = -max_hinting_movement, .bottom = -max_hinting_movement});
  if (synthesis.bold) ink = ink.grown(2 * bold_growth);
  if (!synthesis.italic) return ink;
  return ink.inside({.right = italic_slope * ink.y, .left = -italic_slope * ink.bottom()});
}

}  // namespace weft::text
