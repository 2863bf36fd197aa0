#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <cstdint>
#include <memory>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/base/owned.hpp>

#include "font_file.hpp"

namespace weft::text {

/// Only OpenType's rules are followed, as in Chromium, even where a font has Graphite's too.
inline constexpr const char* harfbuzz_shapers[] = {"ot", "fallback", nullptr};

/// Lengths of a whole face, in ems. The defaults stand in where there is no font.
struct Proportions {
  float ascent = 0.9F;
  float descent = 0.25F;
  float line_gap = 0;
  float average_width = 0.5F;
  float max_width = 1;
};

/// One font of one file, at no particular size.
class Face {
 public:
  /// The stand-in for a font, which takes up room and draws nothing.
  Face();
  /// Null if the file holds no such font.
  static std::unique_ptr<Face> open(FT_Library library, const FontFile& file, int index,
                                    std::uint16_t id);

  /// Says what weight it stands for, and moves a variable font there. Call it before any use.
  void set_weight(int weight);

  std::uint16_t id() const { return id_; }
  hb_font_t* shaping_font() const { return font_.get(); }
  /// Null for the stand-in.
  FT_Face drawing_face() const { return face_.get(); }
  const Proportions& proportions() const { return proportions_; }
  bool is_bold() const { return bold_; }
  bool is_italic() const { return face_ && (face_->style_flags & FT_STYLE_FLAG_ITALIC) != 0; }
  bool has_color() const { return face_ && FT_HAS_COLOR(face_); }

  /// Zero if it has none.
  std::uint32_t glyph_for(std::uint32_t code) const;

  /// From HarfBuzz's units.
  float in_ems(int length) const { return static_cast<float>(length) * ems_per_unit_; }
  float advance_in_ems(int advance) const;

  /// What a glyph covers, in ems from its origin.
  const geometry::BasicRect<float>& ink(std::uint16_t glyph) {
    if (glyph >= inks_.size() || inks_[glyph].width < 0) measure_ink(glyph);
    return inks_[glyph];
  }

 private:
  void measure_face();
  void measure_ink(std::uint16_t glyph);

  Owned<hb_font_t, hb_font_destroy> font_;  // holds the file's bytes, so it goes last
  Owned<FT_FaceRec, FT_Done_Face> face_;
  std::uint16_t id_ = 0;
  bool bold_ = false;
  float ems_per_unit_ = 0;
  Proportions proportions_;
  std::vector<geometry::BasicRect<float>> inks_;
};

}  // namespace weft::text
