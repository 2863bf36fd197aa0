#include "drawing.hpp"

#include <algorithm>
#include <cmath>

#include "raster.hpp"
#include "sizes.hpp"

namespace weft::text {
namespace {

/// In ems. The widest glyphs in use are Arabic phrases of ten ems or so.
constexpr double reach_across = 12;
constexpr double reach_up_and_down = 4;

constexpr double max_scale = 1e6;

/// A glyph on its line, in CSS pixels from the line's baseline and the text's left edge.
struct Placement {
  std::uint16_t glyph;
  double x;
  double y;
};

/// What neighbouring glyphs mostly share.
struct Pen {
  std::size_t span = 0;
  Face* face = nullptr;
  Synthesis synthesis;
  double em = 0;
};

/// Calls `take_up(pen)` whenever the pen changes, and `draw(pen, placement)` for each glyph.
void for_each_glyph(const Lines& lines, const Line& line, auto&& take_up, auto&& draw) {
  const ShapedText& text = lines.text();
  Pen pen;
  const auto place = [&](const Piece& piece, double left) {
    if (piece.kind != Piece::Kind::glyph) return;
    const std::size_t span = text.span_count() == 0 ? 0 : text.span_at(piece.offset);
    if (pen.face == nullptr || pen.face->id() != piece.face || pen.span != span) {
      const Font& font = text.style_of(span).font;
      Face& face = text.engine().catalog.face(piece.face);
      pen = {
          .span = span, .face = &face, .synthesis = Synthesis::of(font, face), .em = em_of(font)};
      take_up(pen);
    }
    const double unit = pen.em / Piece::shifts_per_em;
    draw(pen, Placement{.glyph = piece.glyph,
                        .x = left + piece.shift_right * unit,
                        .y = -piece.shift_up * unit});
  };

  const std::span<const Piece> pieces = text.pieces();
  for_each_piece(lines, line, White::skip,
                 [&](std::size_t index, double left, double, bool) { place(pieces[index], left); });
  if (line.has_symbol()) {
    const Piece symbol = ending_symbol(text, line);
    const double before = text.format().right_to_left ? 0 : line.content_width - symbol.advance;
    place(symbol, lines.content_left(line) + before);
  }
}

/// Halves go up, so that moving text by whole pixels changes nothing else.
long nearest(double value) { return static_cast<long>(std::floor(value + 0.5)); }

void add_line_glyphs(const Lines& lines, const Line& line, long baseline, const Target& target,
                     std::vector<Glyph>& glyphs) {
  const geometry::PixelRect& visible = target.visible;
  Strike* strike = nullptr;
  double leftmost = 0;
  double rightmost = 0;
  const auto take_up = [&](const Pen& pen) {
    const double em = pen.em * target.scale;
    strike = lines.text().engine().glyphs.strike(*pen.face, pen.synthesis, em);
    leftmost = visible.x - reach_across * em;
    rightmost = visible.x + reach_across * em + visible.width;
  };
  for_each_glyph(lines, line, take_up, [&](const Pen& pen, const Placement& placement) {
    const double exact_x = target.origin.x + placement.x * target.scale;
    if (strike == nullptr || !(exact_x >= leftmost && exact_x <= rightmost)) return;
    const int phases = 1 << strike->phase_bits();
    const long steps = nearest(exact_x * phases);
    const Bitmap& bitmap = strike->bitmap(placement.glyph, steps & (phases - 1));
    if (bitmap.bytes.empty()) return;
    const long x = steps >> strike->phase_bits();
    const long y = baseline + (placement.y == 0 ? 0 : nearest(placement.y * target.scale));
    const geometry::BasicRect<long> covered = {x + bitmap.left, y + bitmap.top, bitmap.width,
                                               bitmap.height};
    if (!covered.touches({visible.x, visible.y, visible.width, visible.height})) return;
    glyphs.push_back({.bitmap = &bitmap,
                      .x = static_cast<int>(x),
                      .y = static_cast<int>(y),
                      .span = static_cast<std::uint32_t>(pen.span)});
  });
}

}  // namespace

double vertical_reach(const Font& font) { return reach_up_and_down * used_size(font); }

void add_glyphs(const Lines& lines, double top, const Target& target, std::vector<Glyph>& glyphs) {
  if (!(target.scale > 0 && target.scale < max_scale) || target.visible.empty()) return;
  double reach = 0;
  for (std::size_t span = 0; span <= lines.text().span_count(); ++span) {
    reach = std::max(reach, vertical_reach(lines.text().style_of(span).font));
  }
  const auto device_y = [&](double y) { return target.origin.y + (top + y) * target.scale; };
  const double highest = target.visible.y;
  const double lowest = highest + target.visible.height;

  // A line's height can be far from its text's, so it is baselines that count.
  const std::span<const Line> known = lines.known();
  auto line = std::ranges::partition_point(
      known, [&](const Line& each) { return device_y(each.baseline() + reach) < highest; });
  for (; line != known.end() && device_y(line->baseline() - reach) <= lowest; ++line) {
    add_line_glyphs(lines, *line, nearest(device_y(line->baseline())), target, glyphs);
  }
}

geometry::Rect ink_of(const Lines& lines) {
  geometry::Rect all;
  for (const Line& line : lines.known()) {
    const auto add = [&](const Pen& pen, const Placement& placement) {
      const geometry::BasicRect<float> ink =
          drawn_ink(pen.face->ink(placement.glyph), pen.synthesis);
      all = all | geometry::Rect{.x = placement.x + ink.x * pen.em,
                                 .y = line.baseline() + placement.y + ink.y * pen.em,
                                 .width = ink.width * pen.em,
                                 .height = ink.height * pen.em};
    };
    for_each_glyph(lines, line, [](const Pen&) {}, add);
  }
  return all;
}

void add_fragments(const Lines& lines, const Line& line, std::size_t begin, std::size_t end,
                   White white, std::vector<Fragment>& fragments) {
  bool is_open = false;
  bool right_to_left = false;
  for_each_cell(lines, line, white, [&](const Cell& cell) {
    const bool goes_on = is_open && cell.right_to_left == right_to_left;
    is_open = cell.is_padding ? cell.end > begin && cell.end < end
                              : cell.begin >= begin && cell.begin < end;
    right_to_left = cell.right_to_left;
    if (!is_open) return;
    if (!goes_on) {
      fragments.push_back({.rect = {.x = cell.left, .y = line.top, .height = line.box.height()},
                           .baseline = line.baseline()});
    }
    fragments.back().rect.width = cell.right - fragments.back().rect.x;
  });
}

}  // namespace weft::text
