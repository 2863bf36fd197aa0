#include <weft/text/flow.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "blocks.hpp"
#include "carets.hpp"
#include "drawing.hpp"

namespace weft::text {
namespace {

using Place = Blocks::Place;

constexpr std::size_t last_line = std::numeric_limits<std::size_t>::max();

/// A line that has been laid out, with carets that count from the start of the whole text.
class Row {
 public:
  Row(Blocks& blocks, Place place)
      : blocks_(blocks),
        place_(blocks.lay_out(place)),
        lines_(*blocks.laid_out(place_)),
        line_(lines_.known()[place_.line]),
        start_(blocks.start_of(place.block)) {}

  static Row holding(Blocks& blocks, Caret caret) {
    return {blocks, blocks.lay_out_offset(caret.offset, caret.upstream)};
  }

  Place place() const { return place_; }
  bool wraps() const { return line_.wraps(); }
  std::size_t begin() const { return start_ + lines_.text().offset_of(line_.begin); }
  std::size_t end() const { return start_ + lines_.text().offset_of(line_.end); }
  double top() const { return blocks_.row_of(place_) * double{blocks_.line_box().height()}; }

  /// The line above or below, if there is one.
  std::optional<Place> neighbor(bool below) const {
    const auto [block, line] = place_;
    if (below && wraps()) return Place{block, line + 1};
    if (!below && line > 0) return Place{block, line - 1};
    if (below ? block + 1 == blocks_.count() : block == 0) return std::nullopt;
    return below ? Place{block + 1, 0} : Place{block - 1, last_line};
  }

  double x_of(Caret caret) const { return caret_x(lines_, line_, local(caret)); }
  Caret near(double x) const { return global(caret_near(lines_, line_, x)); }
  Caret edge(bool left) const {
    return near((left ? -1 : 1) * std::numeric_limits<double>::infinity());
  }
  std::optional<Caret> past(Caret caret, bool left) const {
    const std::optional<Caret> found = caret_past(lines_, line_, local(caret), left);
    return found ? std::optional(global(*found)) : std::nullopt;
  }

  void add_selection(std::size_t from, std::size_t to, std::vector<Fragment>& fragments) const {
    const std::size_t first = fragments.size();
    add_fragments(lines_, line_, from - std::min(from, start_), to - std::min(to, start_),
                  White::include, fragments);
    if (!wraps() && neighbor(true) && from <= end() && end() < to) {
      fragments.push_back(newline_fragment());
    }
    for (Fragment& fragment : std::span(fragments).subspan(first)) {
      fragment.rect.y = top();
      fragment.baseline = top() + line_.box.above;
    }
  }

 private:
  Caret local(Caret caret) const { return {caret.offset - start_, caret.upstream}; }
  Caret global(Caret caret) const { return {caret.offset + start_, caret.upstream}; }

  /// A selected "\n" shows as a space.
  Fragment newline_fragment() const {
    const Format& format = blocks_.format();
    const double width = blocks_.engine().shaper.symbol(" ", format.style.font).advance;
    const double x = lines_.content_left(line_) + (format.right_to_left
                                                       ? -line_.white_width - width
                                                       : line_.content_width + line_.white_width);
    return {.rect = {.x = x, .width = width, .height = line_.box.height()}};
  }

  Blocks& blocks_;
  Place place_;
  const Lines& lines_;
  Line line_;
  std::size_t start_;
};

/// The row at this height, or the nearest.
std::size_t row_at(const Blocks& blocks, double y) {
  const double row = y / blocks.line_box().height();
  return row > 0 ? std::min<double>(row, blocks.row_count() - 1) : 0;
}

/// Lays out the lines from `top` to `bottom`, and calls `visit(row)` for each.
void for_each_row(Blocks& blocks, double top, double bottom, auto&& visit) {
  std::optional<Place> place = blocks.guess_at_row(row_at(blocks, top));
  while (place) {
    const Row row(blocks, *place);
    if (!(row.top() < bottom)) return;
    visit(row);
    place = row.neighbor(true);
  }
}

/// The row that a view should hold still: the first in it that has been shown before, else the
/// text's last if it is scrolled to the end, else its own first.
std::size_t anchor_row(Blocks& blocks, double top, double height) {
  const std::size_t first = row_at(blocks, top);
  const std::size_t last = row_at(blocks, top + height);
  if (first == 0) return 0;
  for (std::size_t row = first; row <= last; ++row) {
    if (blocks.laid_out(blocks.guess_at_row(row)) != nullptr) return row;
  }
  return last + 1 == blocks.row_count() ? last : first;
}

}  // namespace

Flow::Flow(Fonts& fonts) : blocks_(std::make_unique<Blocks>(*fonts.engine_)) {}
Flow::Flow(Flow&&) noexcept = default;
Flow& Flow::operator=(Flow&&) noexcept = default;
Flow::~Flow() = default;

void Flow::set(std::string_view text, const Format& format) { blocks_->set(text, format); }
void Flow::wrap_to(double width) { blocks_->wrap_to(width); }

double Flow::settle(double top, double height) {
  Blocks& blocks = *blocks_;
  top = top > 0 ? std::min(top, size().height) : 0;
  const double line_height = blocks.line_box().height();
  const std::size_t row = anchor_row(blocks, top, height);
  Place anchor = blocks.guess_at_row(row);
  if (row > 0 && row + 1 == blocks.row_count()) anchor.line = last_line;
  anchor = blocks.lay_out(anchor);
  const double anchor_in_view = row * line_height - top;

  // Glyphs can reach into the view from lines outside it.
  const double reach = vertical_reach(blocks.format().style.font) + line_height;
  const std::size_t rows_above = row_at(blocks, anchor_in_view + reach) + 1;
  std::optional<Place> above = anchor;
  for (std::size_t count = 0; above && count <= rows_above; ++count) {
    above = Row(blocks, *above).neighbor(false);
  }
  const double anchor_top = Row(blocks, anchor).top();
  top = std::max(0.0, anchor_top - anchor_in_view);
  for_each_row(blocks, anchor_top, top + height + reach, [](const Row&) {});
  return top;
}

geometry::Size Flow::size() const {
  return {.width = blocks_->widest_line(),
          .height = blocks_->row_count() * double{blocks_->line_box().height()}};
}

double Flow::first_baseline() { return blocks_->line_box().above; }

geometry::Rect Flow::take_changed() {
  constexpr double far = 1e12;
  const std::optional<Blocks::Rows> rows = blocks_->take_changed();
  if (!rows) return {};
  const double line_height = blocks_->line_box().height();
  const double reach = vertical_reach(blocks_->format().style.font);
  return geometry::Rect::between(-far, rows->begin ? *rows->begin * line_height - reach : -far, far,
                                 rows->end ? *rows->end * line_height + reach : far);
}

void Flow::add_glyphs(const Target& target, std::vector<Glyph>& glyphs) {
  Blocks& blocks = *blocks_;
  const double top = (target.visible.y - target.origin.y) / target.scale;
  const double bottom = top + target.visible.height / target.scale;
  for_each_row(blocks, top, bottom, [](const Row&) {});

  // Lines outside are drawn only if they are laid out, since doing that now could move the rest.
  const double line_height = blocks.line_box().height();
  const double reach = vertical_reach(blocks.format().style.font) + line_height;
  const std::size_t first = blocks.guess_at_row(row_at(blocks, top - reach)).block;
  const std::size_t last = blocks.guess_at_row(row_at(blocks, bottom + reach)).block;
  for (Place place = {.block = first}; place.block <= last; ++place.block) {
    if (const Lines* lines = blocks.laid_out(place)) {
      text::add_glyphs(*lines, blocks.row_of(place) * line_height, target, glyphs);
    }
  }
}

std::vector<Fragment> Flow::fragments(std::size_t begin, std::size_t end,
                                      const geometry::Rect& visible) {
  std::vector<Fragment> fragments;
  if (begin >= end) return fragments;
  for_each_row(*blocks_, visible.y, visible.bottom(), [&](const Row& row) {
    if (begin <= row.end() && row.begin() < end) row.add_selection(begin, end, fragments);
  });
  std::erase_if(fragments, [&](const Fragment& each) { return !each.rect.touches(visible); });
  return fragments;
}

Caret Flow::caret_at(geometry::Point point) {
  // A guess can be too high, and then the point is on a later block.
  const auto guess = [&] { return blocks_->guess_at_row(row_at(*blocks_, point.y)); };
  while (blocks_->laid_out(guess()) == nullptr) blocks_->lay_out(guess());
  return Row(*blocks_, guess()).near(point.x);
}

geometry::Rect Flow::rect_of(Caret caret) {
  const Row row = Row::holding(*blocks_, caret);
  return {.x = row.x_of(caret), .y = row.top(), .height = blocks_->line_box().height()};
}

Caret Flow::beside(Caret caret, bool left) {
  const Row row = Row::holding(*blocks_, caret);
  const bool forward = left == blocks_->format().right_to_left;
  const std::optional<Caret> next = row.past(caret, left);
  const bool ends_wrapped_line = next && forward && row.wraps() && next->offset == row.end();
  if (next && (!ends_wrapped_line || row.past(*next, left))) return *next;

  const std::optional<Place> neighbor = row.neighbor(forward);
  if (!neighbor) return caret;
  const Row other(*blocks_, *neighbor);
  const Caret edge = other.edge(!left);
  // The two sides of a wrap are one stop, where they have one offset.
  if (next) return edge.offset == next->offset ? edge : *next;
  return edge.offset == caret.offset ? other.past(edge, left).value_or(edge) : edge;
}

Caret Flow::line_edge(Caret caret, bool end) {
  const Row row = Row::holding(*blocks_, caret);
  return {.offset = end ? row.end() : row.begin(), .upstream = end && row.wraps()};
}

}  // namespace weft::text
