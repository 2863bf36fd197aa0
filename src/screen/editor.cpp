#include "editor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <weft/base/parse_number.hpp>
#include <weft/editing/boundaries.hpp>

#include "selection.hpp"

namespace weft::screen {
namespace {

constexpr std::string_view dot = "\u2022";
constexpr double caret_width = 1;
constexpr Color placeholder_color = rgb(0x757575);

bool is_one_line(const Box& box) { return box.look->substance == Substance::line_field; }

int count_in(const document::Node& field, std::string_view attribute, int otherwise) {
  const int count = field.attribute(attribute).and_then(parse_number<int>).value_or(0);
  return count > 0 ? count : otherwise;
}

}  // namespace

Editor* Editor::of(const document::Node* element) {
  const Box* box = element ? Box::of(*element) : nullptr;
  return box && box->content ? box->content->as<Editor>() : nullptr;
}

void Editor::read(const Box& box) {
  const document::Node& field = *box.node;
  const bool one_line = is_one_line(box);
  text::Format format = box.look->text_format();
  format.ellipsis = false;
  format.wrap =
      one_line || field.attribute("wrap") == "off" ? text::Wrap::none : text::Wrap::anywhere;

  std::string scratch;
  std::string_view text = shown_text(field, scratch);
  all_changed_ |= std::exchange(shows_placeholder_, text.empty() && field.has("placeholder"));
  all_changed_ |= shows_placeholder_;
  placeholder_.set(shows_placeholder_ ? *field.attribute("placeholder") : "", format);

  std::string masked;
  dots_.reset();
  if (input_type(field) == "password") {
    for (dots_.emplace(1, 0); dots_->back() < text.size(); masked += dot) {
      dots_->push_back(editing::next_grapheme(text, dots_->back()));
    }
    text = masked;
  }
  flow_.set(text, format);
  selection_ = selection_of(field);
  composition_ = composition_of(field);

  text::Paragraph line(fonts_);
  line.set("x", format);
  line.wrap_to(far_away);
  line_height_ = line.height();
  const text::FontMetrics& font = fonts_.metrics(format.style.font);
  width_ = one_line ? font.field_width() : font.area_width(count_in(field, "cols", 20));
  extent_ = {.height = line_height_ * (one_line ? 1 : count_in(field, "rows", 2)),
             .baseline = line.first_baseline()};
}

text::Caret Editor::to_shown(std::size_t offset) const {
  if (dots_) offset = (std::ranges::lower_bound(*dots_, offset) - dots_->begin()) * dot.size();
  return offset == chosen_.offset ? chosen_ : text::Caret{.offset = offset};
}

std::size_t Editor::choose(text::Caret caret) {
  chosen_ = caret;
  return dots_ ? (*dots_)[caret.offset / dot.size()] : caret.offset;
}

Leaf::Fit Editor::fit(Box& box) {
  const Rect room = box.content_box();
  const double width = std::max(room.width, 0.0);
  const Point old_origin = origin_;
  origin_ = {room.x, room.y + (is_one_line(box) ? (room.height - line_height_) / 2 : 0)};
  flow_.wrap_to(width);
  placeholder_.wrap_to(width);

  settle_scroll(box);
  if (focused_) {
    caret_rect_ = flow_.rect_of(to_shown(selection_.caret)) + origin_;
    caret_rect_.width = caret_width;
  }

  // Of the text, only the rows that changed are painted again, and those that were or are marked.
  Rect marked = focused_ ? caret_rect_ - origin_ : Rect();
  for (const document::Selection range : {selection_, composition_}) {
    for (const text::Fragment& each : fragments_in_view(box, range)) {
      marked = marked | each.rect.grown(line_height_ / 2);
    }
  }
  Rect changed = flow_.take_changed();
  if (box.content_changed || marked != marked_) changed = changed | marked | marked_;
  marked_ = marked;
  const bool all_changed = std::exchange(all_changed_, false) || origin_ != old_origin;

  const geometry::Size size = flow_.size();
  const bool wraps = size.width <= width;
  const double body_width = wraps ? width : size.width + caret_width;
  const double left = box.look->heritage.right_to_left ? room.right() - body_width : room.x;
  return {.ink = everywhere,
          .body = {left, room.y, body_width, is_one_line(box) ? 1 : size.height},
          .changed = all_changed ? everywhere : changed + origin_};
}

std::vector<text::Fragment> Editor::fragments_in_view(const Box& box, document::Selection range) {
  const auto [begin, end] = std::minmax(range.anchor, range.caret);
  if (begin == end) return {};
  const Rect view = box.padding_box() + (box.scroll->wanted - origin_);
  return flow_.fragments(to_shown(begin).offset, to_shown(end).offset, view.grown(1));
}

void Editor::settle_scroll(Box& box) {
  Point& offset = box.scroll->wanted;
  if (is_one_line(box) && !focused_) offset = {};
  const auto furthest = [&] {
    return std::max(flow_.size().height - box.content_box().height, 0.0);
  };
  const bool follows = std::exchange(follows_caret_, false);
  // Shaping replaces guessed heights, which may move the caret or the end out of view again.
  for (int round = 0; round < 3; ++round) {
    if (follows) follow_caret(box);
    const bool at_end = offset.y >= furthest() && furthest() > 0;
    offset.y = std::clamp(offset.y, 0.0, furthest());
    const double top = std::max(offset.y - box.padding().top, 0.0);
    offset.y += flow_.settle(top, box.rect().height) - top;
    if (at_end) offset.y = furthest();
  }
  offset.x =
      std::min(offset.x, std::max(flow_.size().width + caret_width - box.content_box().width, 0.0));
}

void Editor::follow_caret(Box& box) {
  const Rect room = box.content_box();
  const Rect caret = flow_.rect_of(to_shown(selection_.caret)) + origin_;
  Point& offset = box.scroll->wanted;
  offset.x = std::min(std::max(offset.x, caret.x + caret_width - room.right()), caret.x - room.x);
  offset.y = std::min(std::max(offset.y, caret.bottom() - room.bottom()), caret.y - room.y);
}

void Editor::paint(Canvas& canvas, const Box& box, Point corner) {
  const Point origin = corner + origin_;
  const Rect view = box.padding_box() + box.scrolled();
  const Heritage& text = box.look->heritage;

  // One line is cut off at its padding's inner edge, where a text area is at the outer.
  const bool cut = is_one_line(box);
  if (cut) {
    const Rect strip = view.inside({.right = box.padding().right, .left = box.padding().left});
    canvas.list.push_clip(canvas.snap(strip + corner));
  }
  if (focused_) {
    for (const text::Fragment& selected : fragments_in_view(box, selection_)) {
      canvas.list.fill(canvas.snap(selected.rect + origin), canvas.pick(selection_color));
    }
  }
  if (shows_placeholder_) {
    placeholder_.add_glyphs(canvas.start_text(origin), canvas.glyphs);
  } else {
    text::Target target = canvas.start_text(origin);
    // Asking about text that is out of view would shape it, and so move what is in view.
    target.visible = target.visible & canvas.cover(view + corner);
    flow_.add_glyphs(target, canvas.glyphs);
  }
  for (const text::Glyph& glyph : canvas.glyphs) {
    canvas.add_glyph(glyph, shows_placeholder_ ? placeholder_color : text.color);
  }
  const text::FontMetrics& font = fonts_.metrics(text.font);
  const Color caret_color = text.caret_color.value_or(text.color);
  for (const text::Fragment& composed : fragments_in_view(box, composition_)) {
    canvas.rule(composed, origin, font.underline_offset, font.line_thickness, caret_color);
  }
  if (cut) canvas.list.pop_clip();

  if (focused_ && caret_lit_ && selection_.anchor == selection_.caret) {
    const double leading = std::max(caret_rect_.height - font.ascent - font.descent, 0.0) / 2;
    render::RoundedRect caret =
        canvas.snap(caret_rect_.inside({.top = leading, .bottom = leading}) + corner);
    caret.rect.width = canvas.stroke(caret_width);
    canvas.list.fill(caret, canvas.pick(caret_color));
  }
}

void Editor::set_focused(Box& box, bool focused) {
  if (std::exchange(focused_, focused) == focused) return;
  box.content_changed = true;
  box.touch();
}

void Editor::set_caret_lit(Box& box, bool lit) {
  if (std::exchange(caret_lit_, lit) == lit) return;
  box.vacated = box.vacated | caret_rect_;
  box.touch();
}

void Editor::scroll_to_caret(Box& box) {
  follows_caret_ = true;
  box.touch();
}

Character Editor::character_at(Box& box, std::size_t offset) {
  std::string scratch;
  const std::string_view text = shown_text(*box.node, scratch);
  const text::Caret start{.offset = editing::code_point_at(text, offset)};
  const Rect from = flow_.rect_of(start);
  const Rect to = flow_.rect_of({editing::next_grapheme(text, start.offset), true});
  const double end = to.y == from.y ? to.x : from.x;
  box.touch();  // shaping a paragraph replaces its guessed height
  return {
      Rect::between(std::min(from.x, end), from.y, std::max(from.x, end), from.bottom()) + origin_,
      {flow_.line_edge(start, false).offset, flow_.line_edge(start, true).offset}};
}

std::size_t Editor::offset_at(Point point) {
  column_.reset();
  return choose(flow_.caret_at(point - origin_));
}

std::size_t Editor::move_caret(const Box& box, std::size_t from, document::Viewer::Move move) {
  using enum document::Viewer::Move;
  const text::Caret start = to_shown(from);
  if (start != chosen_ || (move != up && move != down)) column_.reset();
  const double page = std::max(std::floor(box.content_box().height / line_height_) - 1, 1.0);
  switch (move) {
    case left:
    case right: return choose(flow_.beside(start, move == left));
    case home:
    case end: return choose(flow_.line_edge(start, move == end));
    case up:
    case down: return choose(move_down(start, move == up ? -1 : 1));
    case page_up:
    case page_down: return choose(move_down(start, move == page_up ? -page : page));
  }
  std::unreachable();
}

text::Caret Editor::move_down(text::Caret from, double lines) {
  const Rect at = flow_.rect_of(from);
  if (!column_) column_ = at.x;
  const double y = at.y + (at.height * (lines + 0.5));
  if (y < 0) return {};
  const text::Caret to = flow_.caret_at({*column_, y});
  return y < flow_.size().height ? to : flow_.line_edge(to, true);
}

}  // namespace weft::screen
