#include "selection.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <weft/editing/boundaries.hpp>

#include "prose.hpp"
#include "scrolling.hpp"

namespace weft::screen {
namespace {

/// Whether a selection in its parent goes on into it. What floats is a scope of its own.
bool joins_selection(const Box& box) { return box.look->heritage.selectable && !box.look->escapes; }

Prose* selectable_prose(const Box& box) {
  Prose* prose = box.content ? box.content->as<Prose>() : nullptr;
  return prose && !prose->selectable_text().empty() ? prose : nullptr;
}

Box* outer_paragraph(Box& box, bool last);

Box* outer_paragraph(ChildIndex::Children boxes, bool last) {
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    Box& box = Box::from(*boxes[last ? boxes.size() - 1 - i : i]);
    if (Box* found = joins_selection(box) ? outer_paragraph(box, last) : nullptr) return found;
  }
  return nullptr;
}

/// The first or last that has text to select, if any.
Box* outer_paragraph(Box& box, bool last) {
  return selectable_prose(box) ? &box : outer_paragraph(box.children(), last);
}

/// There must be one.
Box* next_paragraph(const Box* box) {
  for (;; box = box->above()) {
    const ChildIndex::Children later = box->above()->children().subspan(box->index + 1);
    if (Box* found = outer_paragraph(later, false)) return found;
  }
}

/// Of two leaves of one tree.
bool comes_before(const Box* a, const Box* b) {
  int deeper = 0;
  for (const Box* box = a; box; box = box->above()) ++deeper;
  for (const Box* box = b; box; box = box->above()) --deeper;
  for (; deeper > 0; --deeper) a = a->above();
  for (; deeper < 0; ++deeper) b = b->above();
  for (; a->above() != b->above(); b = b->above()) a = a->above();
  return a->index < b->index;
}

/// The child with text to select that is nearest to a point, by height first. There must be one.
Box& nearest_child(Box& box, Point point) {
  Box* nearest = nullptr;
  std::pair least(far_away, far_away);
  const auto consider = [&](Box& child) {
    const Point gap = point - clamped(point, child.settled);
    const std::pair distance(std::abs(gap.y), std::abs(gap.x));
    if (distance >= least || !joins_selection(child) || !outer_paragraph(child, false)) return;
    least = distance;
    nearest = &child;
  };
  for (int bits = 4; !nearest && std::exp2(bits) < far_away; bits += 4) {
    const double reach = std::exp2(bits);
    const Rect band = Rect::between(-far_away, point.y - reach, far_away, point.y + reach);
    box.child_index.visit(box.children(), band, consider);
  }
  if (nearest) return *nearest;
  // Text that takes no room is not in the index.
  for (nearest = outer_paragraph(box, false); nearest->above() != &box;) nearest = nearest->above();
  return *nearest;
}

}  // namespace

Box* TextSelection::scope_of(Box& box) {
  if (!box.look->heritage.selectable) return nullptr;
  Box* scope = &box;
  while (joins_selection(*scope) && scope->above() && scope->above()->look->heritage.selectable) {
    scope = scope->above();
  }
  return scope;
}

TextSelection::End TextSelection::end_at(Point& point) const {
  Box* box = scope_;
  for (point = point + box->scrolled(); !selectable_prose(*box);) {
    box = &nearest_child(*box, point);
    point = point - box->corner() + box->scrolled();
  }
  Prose* prose = selectable_prose(*box);
  const std::size_t offset = prose->offset_at(*box, point);
  if (clicks_ == 1) return {box, prose, {offset, offset}};
  const auto unit_at = clicks_ == 2 ? editing::word_at : editing::line_at;
  return {box, prose, unit_at(prose->selectable_text(), offset)};
}

void TextSelection::start(Box& scope, Point point, int clicks) {
  clear();
  if (!outer_paragraph(scope, false)) return;
  scope_ = &scope;
  clicks_ = clicks;
  anchor_ = focus_ = end_at(point);
  if (clicks > 1) repaint(anchor_.paragraph, focus_.paragraph);
}

void TextSelection::extend(Point point) {
  const End before = std::exchange(focus_, end_at(point));
  // A drag past the edge of what scrolls brings more text into view.
  point = clamped(point, focus_.paragraph->border_box());
  reveal(*focus_.paragraph, {.x = point.x, .y = point.y});
  if (before.paragraph == focus_.paragraph && before.range == focus_.range) return;
  repaint(before.paragraph, focus_.paragraph);
}

void TextSelection::select_all(Box& scope) {
  clear();
  Box* first = outer_paragraph(scope, false);
  if (!first) return;
  Box* last = outer_paragraph(scope, true);
  const std::size_t size = selectable_prose(*last)->selectable_text().size();
  scope_ = &scope;
  clicks_ = 1;
  anchor_ = {first, first->content.get(), {}};
  focus_ = {last, last->content.get(), {size, size}};
  repaint(first, last);
}

void TextSelection::clear() {
  if (scope_) repaint(anchor_.paragraph, focus_.paragraph);
  *this = {};
}

void TextSelection::repaint(Box* from, Box* to) {
  if (comes_before(to, from)) std::swap(from, to);
  for (;; from = next_paragraph(from)) {
    from->vacated = from->vacated | from->content_ink;
    from->touch();
    if (from == to) return;
  }
}

editing::Range TextSelection::range_in(const Box& paragraph) const {
  if (!scope_ || scope_of(const_cast<Box&>(paragraph)) != scope_) return {};
  const bool backwards = comes_before(focus_.paragraph, anchor_.paragraph);
  const End& first = backwards ? focus_ : anchor_;
  const End& last = backwards ? anchor_ : focus_;
  if (comes_before(&paragraph, first.paragraph) || comes_before(last.paragraph, &paragraph)) {
    return {};
  }
  if (first.paragraph == last.paragraph) {
    return {std::min(first.range.begin, last.range.begin),
            std::max(first.range.end, last.range.end)};
  }
  return {&paragraph == first.paragraph ? first.range.begin : 0,
          &paragraph == last.paragraph ? last.range.end : std::string::npos};
}

std::string TextSelection::text() const {
  std::string all;
  if (!scope_) return all;
  const Box* box = anchor_.paragraph;
  const Box* last = focus_.paragraph;
  if (comes_before(last, box)) std::swap(box, last);
  for (;; box = next_paragraph(box)) {
    const Prose& prose = *selectable_prose(*box);
    prose.for_each_selected(*box, [&](editing::Range part) {
      all += prose.selectable_text().substr(part.begin, part.size());
    });
    if (box == last) return all;
    if (!all.ends_with('\n')) all += '\n';
    if (box->node && box->node->tag == "p") all += '\n';
  }
}

void TextSelection::note_text(const Leaf& prose, std::string_view before,
                              std::string_view after) noexcept {
  for (End* end : {&anchor_, &focus_}) {
    if (end->prose != &prose) continue;
    if (after.empty() || !after.starts_with(before.substr(0, end->range.end))) end->prose = nullptr;
  }
}

bool TextSelection::catch_up() {
  if (!scope_) return false;
  bool moved = false;
  for (const End* end : {&anchor_, &focus_}) {
    if (!end->prose || scope_of(*end->paragraph) != scope_) {
      *this = {};
      return true;
    }
    for (const Box* box = end->paragraph; box != scope_; box = box->above()) moved |= box->restyled;
  }
  return moved;
}

}  // namespace weft::screen
