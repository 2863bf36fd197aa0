#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lines.hpp"

namespace weft::text {

/// Whether a walk over a line takes in the white space at its end.
enum class White : bool { skip, include };

/// The runs of a line from left to right, by UAX 9. They last until the next call.
std::span<const LevelRun> visual_runs(const ShapedText& text, const Line& line, White white);

/// Of each piece of a line. A tab's comes from the text before it, which may not be to its left.
std::vector<double> advances_with_tabs(const ShapedText& text, const Line& line);

/// Calls `visit(index, left, right, right_to_left)` for each piece of a line, from left to right.
void for_each_piece(const Lines& lines, const Line& line, White white, auto&& visit) {
  const std::span<const Piece> pieces = lines.text().pieces();
  const bool from_right = lines.text().format().right_to_left;
  const double content_left = lines.content_left(line);
  double x = content_left;
  if (from_right && white == White::include) x -= line.white_width;
  if (from_right && line.has_symbol()) x += ending_symbol(lines.text(), line).advance;

  std::vector<double> advances;
  if (line.has_tab) advances = advances_with_tabs(lines.text(), line);
  for (const LevelRun& run : visual_runs(lines.text(), line, white)) {
    const bool backward = run.level % 2 != 0;
    for (std::size_t step = 0; step < run.end - run.begin; ++step) {
      const std::size_t index = backward ? run.end - 1 - step : run.begin + step;
      const double left = x;
      x += line.has_tab ? advances[index - line.begin] : pieces[index].advance;
      visit(index, left, x, backward);
    }
  }
}

/// A grapheme as it is shown.
struct Cell {
  std::size_t begin = 0;  ///< in bytes
  std::size_t end = 0;
  double left = 0;
  double right = 0;
  bool right_to_left = false;
  bool is_padding = false;  ///< then `end` is the edge of its span
};

/// Calls `visit(cell)` for each grapheme of a line, from left to right.
void for_each_cell(const Lines& lines, const Line& line, White white, auto&& visit) {
  const ShapedText& text = lines.text();
  const std::span<const Piece> pieces = text.pieces();
  const auto starts_grapheme = [&](std::size_t index) {
    return index == pieces.size() || pieces[index].starts_grapheme;
  };
  Cell cell;
  bool is_open = false;
  for_each_piece(lines, line, white, [&](std::size_t index, double left, double right, bool back) {
    if (!is_open) cell.left = left;
    if (starts_grapheme(index + 1)) cell.end = text.offset_of(index + 1);
    is_open = !starts_grapheme(back ? index : index + 1);
    if (is_open) return;
    cell.begin = pieces[index].offset;
    cell.right = right;
    cell.right_to_left = back;
    cell.is_padding = pieces[index].kind == Piece::Kind::padding;
    visit(cell);
  });
}

}  // namespace weft::text
