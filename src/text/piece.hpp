#pragma once

#include <cstdint>

namespace weft::text {

/// A glyph, or a stretch of a line that shows none. Pieces are kept in the order of their text.
struct Piece {
  enum class Kind : std::uint32_t { glyph, blank, soft_hyphen, padding, space, tab, newline };

  static constexpr unsigned face_limit = 512;
  static constexpr float spaces_per_tab = 8;
  static constexpr int shifts_per_em = 2048;
  static constexpr int max_shift = 4095;

  std::uint32_t offset = 0;  ///< of its grapheme
  float advance = 0;         ///< for a tab, the distance between stops
  std::uint16_t glyph = 0;
  std::uint16_t face : 9 = 0;
  std::uint16_t level : 7 = 0;  ///< odd for right to left
  std::int32_t shift_right : 13 = 0;
  std::int32_t shift_up : 13 = 0;
  Kind kind : 3 = Kind::glyph;
  bool starts_grapheme : 1 = true;
  /// A cluster is graphemes that are drawn as one, such as a ligature. Nothing may part it.
  bool starts_cluster : 1 = true;
  bool may_start_line : 1 = false;

  bool is_white() const { return kind >= Kind::space; }
};

static_assert(sizeof(Piece) == 16);

}  // namespace weft::text
