#pragma once

#include <cstddef>
#include <cstdint>

#include "line_box.hpp"
#include "shaped_text.hpp"

namespace weft::text {

/// A range of pieces. Those from `content_end` are white space that can hang, or else are hidden
/// behind an ellipsis. A "\n" is part of no line.
struct Line {
  enum class Ending : std::uint8_t { paragraph, wrap, hyphen, ellipsis };

  std::uint32_t begin = 0;
  std::uint32_t content_end = 0;
  std::uint32_t end = 0;
  Ending ending = Ending::paragraph;
  bool has_tab = false;  ///< may also be true of one that has none
  LineBox box;
  double top = 0;
  double content_width = 0;  ///< with its hyphen or ellipsis
  double white_width = 0;

  bool wraps() const { return ending == Ending::wrap || ending == Ending::hyphen; }
  bool has_symbol() const { return ending == Ending::hyphen || ending == Ending::ellipsis; }
  /// The first piece of the line after it.
  std::size_t next() const { return wraps() ? end : end + 1; }
  double bottom() const { return top + box.height(); }
  double baseline() const { return top + box.above; }
};

/// How far a piece advances when it is `x` from the start of its line.
inline double advance_at(const Piece& piece, double x) {
  if (piece.kind != Piece::Kind::tab || piece.advance <= 0) return piece.advance;
  // A stop that is nearer than half a space is passed over.
  const double nearest = x + piece.advance / (2 * Piece::spaces_per_tab);
  return (std::floor(nearest / piece.advance) + 1) * piece.advance - x;
}

/// As much as fits in `width` from the piece `begin`, though it has no height or place yet.
Line break_line(const ShapedText& text, std::size_t begin, double width);

/// Hides the end of a line that is wider than `width`.
void ellipsize(const ShapedText& text, Line& line, double width);

/// The hyphen or ellipsis that ends this line.
Piece ending_symbol(const ShapedText& text, const Line& line);

}  // namespace weft::text
