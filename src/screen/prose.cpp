#include "prose.hpp"

#include <algorithm>
#include <ranges>

#include "builder.hpp"
#include "decoration.hpp"

namespace weft::screen {

using document::Node;

/// Joins the text of some nodes, and collapses its white space as CSS does.
class Prose::Gatherer {
 public:
  Gatherer(Prose& prose, const Look& look, std::string& text)
      : prose_(prose), look_(look), text_(text) {}

  void add_siblings(const Node* first, const Node* end, const Box* parent) {
    for (const Node* node = first; node != end; node = node->next) {
      if (node->is_text()) {
        add_text(node->text, parent);
      } else if (const Box* element = Box::of(*node); !element->look->hidden()) {
        const std::size_t index = prose_.elements_.size();
        prose_.elements_.push_back({.element = element, .begin = text_.size()});
        add_siblings(node->first_child, nullptr, element);
        prose_.elements_[index].end = text_.size();
      }
    }
  }

  void finish() {
    if (!ends_in_collapsed_space_ || text_.empty()) return;
    text_.pop_back();
    for (auto* stretches : {&prose_.elements_, &prose_.spans_}) {
      for (Stretch& stretch : *stretches) {
        stretch.begin = std::min(stretch.begin, text_.size());
        stretch.end = std::min(stretch.end, text_.size());
      }
    }
  }

 private:
  void add_text(std::string_view text, const Box* parent) {
    const std::size_t begin = text_.size();
    if ((parent ? *parent->look : look_).heritage.spacing == Spacing::kept) {
      text_ += text;
      ends_in_collapsed_space_ &= text.empty();
    } else {
      for (const char byte : text) {
        const bool space = byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
        if (!space || !ends_in_collapsed_space_) text_ += space ? ' ' : byte;
        ends_in_collapsed_space_ = space;
      }
    }
    if (prose_.elements_.empty() || text_.size() == begin) return;
    if (prose_.spans_.empty() && begin > 0) prose_.spans_.push_back({nullptr, 0, begin});
    prose_.spans_.push_back({parent, begin, text_.size()});
  }

  Prose& prose_;
  const Look& look_;
  std::string& text_;
  bool ends_in_collapsed_space_ = true;  ///< at the start too, where a space is dropped
};

Prose::Prose(Supplies& supplies)
    : fonts_(supplies.fonts), selection_(supplies.selection), paragraph_(fonts_) {}

void Prose::set(const Look& look, const Node* first, const Node* end, Draft& draft) {
  elements_.clear();
  pieces_.clear();
  spans_.clear();
  draft.text.clear();
  Gatherer gatherer(*this, look, draft.text);
  gatherer.add_siblings(first, end, nullptr);
  gatherer.finish();

  draft.spans.clear();
  for (const Stretch& span : spans_) {
    draft.spans.push_back(
        {span.end, (span.element ? *span.element->look : look).heritage.text_style()});
  }
  size_ = draft.text.size();
  if (look.heritage.selectable || !selectable_text_.empty()) {
    const std::string_view text(draft.text.data(), look.heritage.selectable ? size_ : 0);
    selection_.note_text(*this, selectable_text_, text);
    selectable_text_ = text;
  }
  const text::Format format = look.text_format();
  right_to_left_ = format.right_to_left;
  space_out(draft.spans);
  paragraph_.set(draft.text, format, draft.spans);
}

void Prose::space_out(std::vector<text::Span>& spans) {
  for (Stretch& stretch : std::views::reverse(elements_)) {
    if (stretch.begin == stretch.end) continue;
    float& before =
        std::ranges::upper_bound(spans, stretch.begin, {}, &text::Span::end)->space_before;
    float& after = std::ranges::lower_bound(spans, stretch.end, {}, &text::Span::end)->space_after;
    float& left = right_to_left_ ? after : before;
    float& right = right_to_left_ ? before : after;
    const layout::Style& style = stretch.element->look->layout;
    stretch.left = left + style.padding.left.amount + style.border.left;
    stretch.right = right + style.padding.right.amount + style.border.right;
    left = stretch.left + style.margin.left.amount;
    right = stretch.right + style.margin.right.amount;
  }
}

Prose::Extent Prose::extent_at(double width) {
  if (size_ == 0) return {};
  paragraph_.wrap_to(width);
  return {.height = paragraph_.height(), .baseline = paragraph_.first_baseline()};
}

Point Prose::place(const Box& box) {
  const Rect room = box.content_box();
  paragraph_.wrap_to(std::max(room.width, 0.0));
  const bool centred = box.look->substance == Substance::button;
  return {room.x, room.y + (centred ? std::max(room.height - paragraph_.height(), 0.0) / 2 : 0)};
}

Leaf::Fit Prose::fit(Box& box) {
  if (!box.content_changed && !box.restyled) return {.ink = box.content_ink, .body = body_};
  pieces_.clear();
  if (size_ == 0) return {.body = body_ = {}};

  const Point origin = place(box);
  Rect ink = paragraph_.ink();
  Rect body{.width = 1, .height = paragraph_.height()};
  const Heritage& text = box.look->heritage;
  const double width = box.content_box().width;
  const bool sticks_out = max_content_width() > width && min_content_width() > width &&
                          !box.look->text_format().ellipsis;
  if (sticks_out || text.underlined || text.struck || text.selectable || !elements_.empty()) {
    for (const text::Fragment& line : paragraph_.fragments(0, size_)) body = body | line.rect;
    // A rule may hang below a tight line.
    ink = ink | body.grown(text.font.size / 2);
  }
  for (const Stretch& stretch : elements_) add_pieces(stretch);
  for (const auto& [element, rect] : pieces_) {
    const Outline& outline = element->look->outline;
    ink = ink | rect.grown(std::max(outline.offset + outline.width,
                                    element->look->heritage.font.size / 2));
  }
  return {.ink = ink + origin, .body = body_ = body + origin};
}

void Prose::add_pieces(const Stretch& stretch) {
  const layout::Style& style = stretch.element->look->layout;
  const text::FontMetrics& font = fonts_.metrics(stretch.element->look->heritage.font);
  const std::vector<text::Fragment> fragments = paragraph_.fragments(stretch.begin, stretch.end);
  for (std::size_t i = 0; i < fragments.size(); ++i) {
    const auto& [rect, baseline] = fragments[i];
    // An element that wraps has a side only where it starts and where it ends.
    const bool has_left = baseline == (right_to_left_ ? fragments.back() : fragments[0]).baseline &&
                          (i == 0 || fragments[i - 1].baseline != baseline);
    const bool has_right =
        baseline == (right_to_left_ ? fragments[0] : fragments.back()).baseline &&
        (i + 1 == fragments.size() || fragments[i + 1].baseline != baseline);
    pieces_.push_back(
        {stretch.element,
         Rect::between(
             rect.x - (has_left ? stretch.left : 0),
             baseline - font.ascent - style.padding.top.amount - style.border.top,
             rect.right() + (has_right ? stretch.right : 0),
             baseline + font.descent + style.padding.bottom.amount + style.border.bottom)});
  }
}

void Prose::paint(Canvas& canvas, const Box& box, Point corner) {
  const Point origin = corner + place(box);
  for (const auto& [element, rect] : pieces_) {
    const Look& look = *element->look;
    if (!look.decorated && look.outline.width == 0) continue;
    const double radius = resolve(look.radius, rect.height);
    paint_face(canvas, look, rect + origin, radius);
    paint_outline(canvas, look, rect + origin, radius);
  }

  for_each_selected(box, [&](editing::Range part) {
    for (const text::Fragment& each : paragraph_.fragments(part.begin, part.end)) {
      canvas.list.fill(canvas.snap(each.rect + origin), canvas.pick(selection_color));
    }
  });

  const auto heritage_of = [&](std::size_t span) -> const Heritage& {
    const Box* element = span < spans_.size() ? spans_[span].element : nullptr;
    return (element ? *element : box).look->heritage;
  };
  paragraph_.add_glyphs(canvas.start_text(origin), canvas.glyphs);
  for (const text::Glyph& glyph : canvas.glyphs) {
    canvas.add_glyph(glyph, heritage_of(glyph.span).color);
  }

  if (spans_.empty()) paint_rules(canvas, box.look->heritage, 0, size_, origin);
  for (std::size_t i = 0; i < spans_.size(); ++i) {
    paint_rules(canvas, heritage_of(i), spans_[i].begin, spans_[i].end, origin);
  }
}

void Prose::paint_rules(Canvas& canvas, const Heritage& text, std::size_t begin, std::size_t end,
                        Point origin) const {
  if (!text.underlined && !text.struck) return;
  const text::FontMetrics& font = fonts_.metrics(text.font);
  for (const text::Fragment& fragment : paragraph_.fragments(begin, end)) {
    const auto rule = [&](double drop) {
      canvas.rule(fragment, origin, drop, font.line_thickness, text.color);
    };
    if (text.underlined) rule(font.underline_offset);
    if (text.struck) rule(font.strike_offset);
  }
}

std::size_t Prose::offset_at(const Box& box, Point point) {
  return paragraph_.offset_at(point - place(box));
}

void Prose::for_each_selected(const Box& box, FunctionRef<void(editing::Range)> visit) const {
  if (selectable_text_.empty()) return;
  auto [begin, end] = selection_.range_in(box);
  end = std::min(end, size_);
  for (const Stretch& span : spans_) {
    if (!span.element || span.element->look->heritage.selectable) continue;
    if (begin < std::min(span.begin, end)) visit({begin, std::min(span.begin, end)});
    begin = std::max(begin, span.end);
  }
  if (begin < end) visit({begin, end});
}

const Box* Prose::inline_at(const Box& box, Point point) {
  point = point - place(box);
  for (const auto& [element, rect] : std::views::reverse(pieces_)) {
    if (rect.contains(point) && !element->look->heritage.ignores_pointer) return element;
  }
  return nullptr;
}

std::optional<Rect> Prose::bounds_of(const Box& box, const Box& element) {
  if (!std::ranges::contains(elements_, &element, &Stretch::element)) return std::nullopt;
  Rect all;
  for (const Piece& piece : pieces_) {
    if (piece.element == &element) all = all | piece.rect;
  }
  return all + place(box);
}

}  // namespace weft::screen
