#include "lines.hpp"

#include <cmath>

#include "sizes.hpp"

namespace weft::text {

void Lines::reset(std::size_t size, const Format& format, std::span<const Span> spans) {
  text_.reset(size, format, spans);
  lines_.clear();
  min_content_width_ = max_content_width_ = unmeasured;
}

void Lines::edit(std::string_view text, Unchanged unchanged) {
  const std::size_t same = text_.edit(text, unchanged);
  const std::size_t intact =
      std::ranges::lower_bound(lines_, same, {}, &Line::end) - lines_.begin();
  // A line also depends on the word that did not fit in it.
  lines_.resize(intact > 0 ? intact - 1 : 0);
  min_content_width_ = max_content_width_ = unmeasured;
}

void Lines::wrap_to(double width) {
  width = width > 0 ? width : 0;
  const Format& format = text_.format();
  const bool both_fit = max_content_width_ >= 0 && std::min(width, width_) >= max_content_width_;
  const bool same_lines =
      width == width_ || both_fit || (format.wrap == Wrap::none && !format.ellipsis);
  if (!same_lines) lines_.clear();
  width_ = width;
}

std::span<const Line> Lines::break_lines(std::size_t count) {
  while (lines_.size() < count && !is_complete()) {
    Line line = break_line(text_, lines_.empty() ? 0 : lines_.back().next(), width_);
    if (line.end == text_.pieces().size() && !text_.is_complete()) break;
    if (text_.format().ellipsis) ellipsize(text_, line, width_);
    line.box = box_of(line);
    line.top = lines_.empty() ? 0 : lines_.back().bottom();
    lines_.push_back(line);
  }
  return lines_;
}

double Lines::min_content_width() {
  if (text_.format().wrap == Wrap::none) return max_content_width();
  if (min_content_width_ == unmeasured) min_content_width_ = widest_line(0, false);
  return min_content_width_;
}

double Lines::max_content_width() {
  if (max_content_width_ == unmeasured) {
    max_content_width_ = widest_line(std::numeric_limits<double>::infinity(), true);
  }
  return max_content_width_;
}

double Lines::widest_line(double width, bool with_white) const {
  double widest = 0;
  for (std::size_t begin = 0; begin < text_.pieces().size();) {
    const Line line = break_line(text_, begin, width);
    widest = std::max(widest, line.content_width + (with_white ? line.white_width : 0));
    begin = line.next();
  }
  return ceil_to_unit(widest);
}

double Lines::content_left(const Line& line) const {
  const Format& format = text_.format();
  const double whole = line.content_width + line.white_width;
  const double width = std::isinf(width_) ? whole : width_;
  // Before a forced break, white space hangs only as far as it does not fit.
  const double spare = std::max(0.0, width - (line.wraps() ? line.content_width : whole));
  const double indent = format.align == Align::start    ? 0
                        : format.align == Align::center ? spare / 2
                                                        : spare;
  return format.right_to_left ? width - indent - line.content_width : indent;
}

LineBox Lines::box_of(const Line& line) const {
  Catalog& catalog = text_.engine().catalog;
  const auto box_for = [&](const TextStyle& style) {
    return LineBox::of(*catalog.typeface(style.font).primary, style);
  };
  LineBox box = box_for(text_.format().style);
  const bool is_fixed = text_.span_count() == 0 && text_.format().style.line_height > 0;
  if (is_fixed || heights_ == Heights::even) return box;

  const std::size_t end = std::min(line.next(), text_.pieces().size());
  for (std::size_t index = line.begin; index < end;) {
    const std::size_t span = text_.span_at(text_.offset_of(index));
    const TextStyle& style = text_.style_of(span);
    box.include(box_for(style));
    // Fallback faces claim room only where the style leaves the line's height to the font.
    std::uint16_t face = catalog.typeface(style.font).primary->id();
    for (; index < end && text_.offset_of(index) < text_.span_end(span); ++index) {
      if (style.line_height > 0 || text_.pieces()[index].face == face) continue;
      face = text_.pieces()[index].face;
      box.include(LineBox::of(catalog.face(face), style));
    }
  }
  return box;
}

}  // namespace weft::text
