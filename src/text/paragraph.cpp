#include <weft/text/paragraph.hpp>

#include <algorithm>
#include <cmath>

#include "carets.hpp"
#include "drawing.hpp"
#include "lines.hpp"

namespace weft::text {

Paragraph::Paragraph(Fonts& fonts)
    : lines_(std::make_unique<Lines>(*fonts.engine_, Lines::Heights::by_content)) {}
Paragraph::Paragraph(Paragraph&&) noexcept = default;
Paragraph& Paragraph::operator=(Paragraph&&) noexcept = default;
Paragraph::~Paragraph() = default;

void Paragraph::set(std::string_view text, const Format& format, std::span<const Span> spans) {
  text = within_limit(text);
  lines_->reset(text.size(), format, spans);
  lines_->shape(text, text.size());
  lines_->pad_spans();
}

double Paragraph::min_content_width() { return lines_->min_content_width(); }
double Paragraph::max_content_width() { return lines_->max_content_width(); }

void Paragraph::wrap_to(double width) {
  lines_->wrap_to(std::isinf(width) && width > 0 ? max_content_width() : width);
}

double Paragraph::height() const {
  return lines_->text().size() == 0 ? 0 : lines_->break_lines().back().bottom();
}

double Paragraph::first_baseline() const { return lines_->break_lines(1).front().baseline(); }

geometry::Rect Paragraph::ink() const {
  lines_->break_lines();
  return ink_of(*lines_);
}

void Paragraph::add_glyphs(const Target& target, std::vector<Glyph>& glyphs) {
  lines_->break_lines();
  text::add_glyphs(*lines_, 0, target, glyphs);
}

std::vector<Fragment> Paragraph::fragments(std::size_t begin, std::size_t end) const {
  const std::span<const Line> lines = lines_->break_lines();
  const ShapedText& text = lines_->text();
  std::vector<Fragment> fragments;
  auto line = std::ranges::upper_bound(lines, text.piece_at(begin), {}, &Line::end);
  for (; line != lines.end() && text.offset_of(line->begin) < end; ++line) {
    add_fragments(*lines_, *line, begin, end, line->wraps() ? White::skip : White::include,
                  fragments);
  }
  return fragments;
}

std::size_t Paragraph::offset_at(geometry::Point point) const {
  if (point.y < 0) return 0;
  const std::span<const Line> lines = lines_->break_lines();
  const auto line = std::ranges::upper_bound(lines, point.y, {}, &Line::bottom);
  return line == lines.end() ? lines_->text().size() : caret_near(*lines_, *line, point.x).offset;
}

}  // namespace weft::text
