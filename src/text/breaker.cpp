#include "breaker.hpp"

#include <limits>

#include "sizes.hpp"

namespace weft::text {
namespace {

/// Allows for a measured width that comes back through a float or a sum.
double with_tolerance(double width) {
  return width + layout_unit + width * std::numeric_limits<float>::epsilon();
}

/// The last place seen where a line could end.
struct Chance {
  std::uint32_t content_end = 0;
  std::uint32_t end = 0;
  double content_width = 0;
  double width = 0;
};

}  // namespace

Line break_line(const ShapedText& text, std::size_t begin, double width) {
  const std::span<const Piece> pieces = text.pieces();
  const Wrap wrap = text.format().wrap;
  const double limit =
      wrap == Wrap::none ? std::numeric_limits<double>::infinity() : with_tolerance(width);
  const auto first = static_cast<std::uint32_t>(begin);
  bool has_tab = false;
  const auto line_to = [&](const Chance& place, Line::Ending ending) {
    Line line = {.begin = first,
                 .content_end = place.content_end,
                 .end = place.end,
                 .ending = ending,
                 .has_tab = has_tab,
                 .content_width = place.content_width,
                 .white_width = place.width - place.content_width};
    if (ending == Line::Ending::wrap && pieces[line.end - 1].kind == Piece::Kind::soft_hyphen) {
      line.ending = Line::Ending::hyphen;
      line.content_width += ending_symbol(text, line).advance;
    }
    return line;
  };

  Chance here = {.content_end = first, .end = first};
  Chance word = here;
  Chance cluster = here;
  for (; here.end < pieces.size(); ++here.end) {
    const Piece& piece = pieces[here.end];
    if (piece.kind == Piece::Kind::newline) break;
    if (piece.is_white()) {
      has_tab |= piece.kind == Piece::Kind::tab;
      here.width += advance_at(piece, here.width);
      continue;
    }
    if (piece.kind == Piece::Kind::padding && !piece.starts_cluster &&
        here.content_end < here.end) {
      // It closes a span that ends in spaces, and those can still hang.
      here.width += piece.advance;
      here.content_width += piece.advance;
      continue;
    }
    if (piece.may_start_line &&
        (word.end == first || line_to(here, Line::Ending::wrap).content_width <= limit)) {
      word = here;
    }
    if (piece.starts_cluster) cluster = here;
    here.content_width = here.width += piece.advance;
    here.content_end = here.end + 1;
    if (here.width <= limit) continue;
    if (word.end > first) return line_to(word, Line::Ending::wrap);
    if (wrap == Wrap::anywhere && cluster.end > first) return line_to(cluster, Line::Ending::wrap);
  }
  return line_to(here, Line::Ending::paragraph);
}

void ellipsize(const ShapedText& text, Line& line, double width) {
  if (line.wraps() || line.content_width <= with_tolerance(width)) return;
  line.ending = Line::Ending::ellipsis;
  line.white_width = 0;
  const double symbol_width = ending_symbol(text, line).advance;
  const std::uint32_t full_end = line.content_end;
  line.content_width += symbol_width;

  // The first cluster stays, however narrow the line.
  double x = 0;
  for (std::uint32_t index = line.begin; index < full_end; ++index) {
    const Piece& piece = text.pieces()[index];
    if (piece.starts_cluster && index > line.begin) {
      if (x + symbol_width > with_tolerance(width) && line.content_end < full_end) break;
      line.content_end = index;
      line.content_width = x + symbol_width;
    }
    x += advance_at(piece, x);
  }
}

Piece ending_symbol(const ShapedText& text, const Line& line) {
  const bool hyphen = line.ending == Line::Ending::hyphen;
  const std::size_t offset = hyphen ? text.offset_of(line.end - 1) : text.size();
  Piece symbol =
      text.engine().shaper.symbol(hyphen ? "-" : "…", text.style_of(text.span_at(offset)).font);
  symbol.offset = offset;
  return symbol;
}

}  // namespace weft::text
