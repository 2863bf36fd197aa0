#include "face.hpp"

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H

#include <cmath>

namespace weft::text {
namespace {

constexpr int least_bold = 600;

}  // namespace

Face::Face() : font_(hb_font_get_empty()) {}

std::unique_ptr<Face> Face::open(FT_Library library, const FontFile& file, int index,
                                 std::uint16_t id) {
  const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(file.get(), index));
  if (hb_face_get_glyph_count(tables.get()) == 0) return nullptr;

  unsigned size = 0;
  const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(file.get(), &size));
  FT_Face drawing = nullptr;
  if (FT_New_Memory_Face(library, bytes, size, index, &drawing) != 0) return nullptr;

  auto face = std::make_unique<Face>();
  face->font_.reset(hb_font_create(tables.get()));
  face->face_.reset(drawing);
  face->id_ = id;
  face->ems_per_unit_ = 1.0F / static_cast<float>(hb_face_get_upem(tables.get()));
  if (!FT_IS_SCALABLE(drawing) && !FT_HAS_FIXED_SIZES(drawing)) return nullptr;
  face->measure_face();
  return face;
}

void Face::set_weight(int weight) {
  const hb_variation_t setting{.tag = HB_STYLE_TAG_WEIGHT, .value = static_cast<float>(weight)};
  hb_font_set_variations(font_.get(), &setting, 1);
  unsigned axes = 0;
  const int* places = hb_font_get_var_coords_normalized(font_.get(), &axes);
  if (axes > 0) {
    // HarfBuzz's fractions have 14 bits, and FreeType's 16.
    std::vector<FT_Fixed> blend(places, places + axes);
    for (FT_Fixed& place : blend) place *= 4;
    FT_Set_Var_Blend_Coordinates(face_.get(), axes, blend.data());
    measure_face();
  }
  bold_ = bold_ || weight >= least_bold;
}

void Face::measure_face() {
  hb_font_extents_t extents;
  hb_font_get_extents_for_direction(font_.get(), HB_DIRECTION_LTR, &extents);
  proportions_.ascent = in_ems(extents.ascender);
  proportions_.descent = in_ems(-extents.descender);
  proportions_.line_gap = in_ems(extents.line_gap);
  proportions_.max_width = in_ems(face_->bbox.xMax - face_->bbox.xMin);
  if (const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face_.get(), FT_SFNT_OS2))) {
    if (os2->xAvgCharWidth > 0) proportions_.average_width = in_ems(os2->xAvgCharWidth);
  }
  bold_ = hb_style_get_value(font_.get(), HB_STYLE_TAG_WEIGHT) >= least_bold;

  if (FT_IS_SCALABLE(face_)) return;
  int largest = 0;
  for (int index = 1; index < face_->num_fixed_sizes; ++index) {
    const FT_Bitmap_Size* sizes = face_->available_sizes;
    if (sizes[index].y_ppem > sizes[largest].y_ppem) largest = index;
  }
  FT_Select_Size(face_.get(), largest);
}

std::uint32_t Face::glyph_for(std::uint32_t code) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(font_.get(), code, &glyph) ? glyph : 0;
}

float Face::advance_in_ems(int advance) const {
  if (!face_) return proportions_.average_width;
  if (FT_IS_SCALABLE(face_)) return in_ems(advance);
  // A picture advances by whole pixels of its own.
  const float pixels = std::max<float>(face_->size->metrics.x_ppem, 1);
  return std::round(in_ems(advance) * pixels) / pixels;
}

void Face::measure_ink(std::uint16_t glyph) {
  if (glyph >= inks_.size()) inks_.resize(glyph + 1, {.width = -1});
  hb_glyph_extents_t box{};
  hb_font_get_glyph_extents(font_.get(), glyph, &box);
  if (has_color() && FT_IS_SCALABLE(face_)) {
    // Its layers are other glyphs.
    const FT_BBox& all = face_->bbox;
    box = {.x_bearing = static_cast<int>(all.xMin),
           .y_bearing = static_cast<int>(all.yMax),
           .width = static_cast<int>(all.xMax - all.xMin),
           .height = static_cast<int>(all.yMin - all.yMax)};
  }
  inks_[glyph] = {.x = in_ems(box.x_bearing),
                  .y = in_ems(-box.y_bearing),
                  .width = in_ems(std::abs(box.width)),
                  .height = in_ems(-box.height)};
}

}  // namespace weft::text
