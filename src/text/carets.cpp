#include "carets.hpp"

#include <algorithm>

#include "visual_order.hpp"

namespace weft::text {
namespace {

/// A caret's place among the graphemes of its line as they are shown.
struct Gap {
  std::optional<Cell> on_left;
  std::optional<Cell> on_right;
};

/// Finds the gap at one side of the first cell that `chooses`, or else the last gap.
Gap gap_beside(const Lines& lines, const Line& line, auto&& chooses, auto&& is_left_side) {
  Gap gap;
  bool is_found = false;
  for_each_cell(lines, line, White::include, [&](const Cell& cell) {
    if (gap.on_right) return;
    const bool was_found = is_found;
    is_found = is_found || chooses(cell);
    (was_found || (is_found && is_left_side(cell)) ? gap.on_right : gap.on_left) = cell;
  });
  return gap;
}

Gap gap_at(const Lines& lines, const Line& line, Caret caret) {
  const std::size_t begin = lines.text().offset_of(line.begin);
  const bool hides = line.ending == Line::Ending::ellipsis;
  const std::size_t end = lines.text().offset_of(hides ? line.content_end : line.end);
  const std::size_t offset = std::clamp(caret.offset, begin, end);
  const bool after = offset == end || (caret.upstream && offset > begin);
  const std::size_t byte = after ? offset - 1 : offset;
  return gap_beside(
      lines, line, [&](const Cell& cell) { return byte >= cell.begin && byte < cell.end; },
      [&](const Cell& cell) { return after == cell.right_to_left; });
}

/// It is upstream only where that shows it in another place.
Caret caret_beside(const Lines& lines, const Line& line, const Cell& cell, bool left) {
  if (left != cell.right_to_left) return {.offset = cell.begin};
  const ShapedText& text = lines.text();
  const std::size_t next = text.piece_at(cell.end);
  if (next >= line.end) return {.offset = cell.end, .upstream = line.wraps()};
  const auto level_of = [&](std::size_t piece) {
    return piece < line.content_end ? text.pieces()[piece].level : text.format().right_to_left;
  };
  return {.offset = cell.end, .upstream = level_of(next) != level_of(next - 1)};
}

}  // namespace

double caret_x(const Lines& lines, const Line& line, Caret caret) {
  const Gap gap = gap_at(lines, line, caret);
  const double left = lines.content_left(line);
  const double x = gap.on_right ? gap.on_right->left : gap.on_left ? gap.on_left->right : left;
  if (lines.text().format().wrap == Wrap::none) return x;
  // Among spaces that hang, it stays in view.
  return std::clamp(x, std::min(0.0, left), std::max(lines.width(), left + line.content_width));
}

Caret caret_near(const Lines& lines, const Line& line, double x) {
  const Gap gap = gap_beside(
      lines, line, [&](const Cell& cell) { return x < cell.right; },
      [&](const Cell& cell) { return x < (cell.left + cell.right) / 2; });
  if (gap.on_right && (!gap.on_left || x >= gap.on_right->left)) {
    return caret_beside(lines, line, *gap.on_right, true);
  }
  if (gap.on_left) return caret_beside(lines, line, *gap.on_left, false);
  return {.offset = lines.text().offset_of(line.begin)};
}

std::optional<Caret> caret_past(const Lines& lines, const Line& line, Caret caret, bool left) {
  const Gap gap = gap_at(lines, line, caret);
  const std::optional<Cell>& cell = left ? gap.on_left : gap.on_right;
  if (!cell) return std::nullopt;
  return caret_beside(lines, line, *cell, left);
}

}  // namespace weft::text
