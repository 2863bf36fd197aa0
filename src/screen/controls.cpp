#include "controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <weft/base/restore.hpp>

#include "editor.hpp"
#include "pane.hpp"
#include "scrolling.hpp"
#include "stage.hpp"

namespace weft::screen {
namespace {

// Chromium's, on Linux.
constexpr double pixels_per_notch = 120;
constexpr double pinch_delta_scale = -100;

}  // namespace

void Controls::take(const Input& input) {
  const document::Document::Hold hold(stage_.document);
  std::visit([this](const auto& event) { handle(event); }, input);
}

document::User Controls::user() const { return document::User(stage_.document); }

Hit Controls::point_at(Point at, std::uint32_t modifiers) {
  pointer_ = {.x = at.x, .y = at.y, .modifiers = modifiers};
  const Hit hit = pane_.hit(at);
  if (!thumb_drag_) light_bar(hit);
  return hit;
}

Point Controls::pointer_in(const Box& box) const {
  const Rect shown = in_window(box, box.border_box());
  const auto along = [](double offset, double size, double shown_size) {
    return shown_size > 0 ? offset * size / shown_size : 0;
  };
  return {along(pointer_->x - shown.x, box.rect().width, shown.width),
          along(pointer_->y - shown.y, box.rect().height, shown.height)};
}

void Controls::handle(const PointerMoved& input) {
  const Hit hit = point_at(input.at, input.modifiers);
  if (thumb_drag_) {
    move_thumb(*bar_box_, thumb_drag_->axis, pointer_in(*bar_box_) - thumb_drag_->grip);
    return;
  }
  user().move(hit.element, *pointer_);
  extend_selection();
  if (selecting_prose_) extend_prose_selection();
}

void Controls::handle(const PointerLeft& /*input*/) {
  if (!pointer_ || thumb_drag_) return;
  light_bar({});
  user().move(nullptr, *std::exchange(pointer_, std::nullopt));
}

void Controls::handle(const ButtonPressed& input) {
  user().enter_window(pane_.root());
  const Hit hit = point_at(input.at, input.modifiers);
  if (!hit.element || thumb_drag_) return;
  if (hit.bar && input.button == Button::main) return grab_thumb(*hit.bar);
  clicks_ = input.clicks;
  const detail::Restore pressing(pressing_, input.button == Button::main);
  user().button_down(*hit.element, *pointer_, std::to_underlying(input.button));
}

void Controls::handle(const ButtonReleased& input) {
  const bool main = input.button == Button::main;
  if (main) text_drag_.reset();
  selecting_prose_ &= !main;
  const bool held_thumb = main && std::exchange(thumb_drag_, std::nullopt);
  const Hit hit = point_at(input.at, input.modifiers);
  if (held_thumb || thumb_drag_) return;
  user().button_up(hit.element, *pointer_, std::to_underlying(input.button), clicks_);
}

void Controls::handle(const WheelTurned& input) {
  const double unit = input.unit == WheelTurned::Unit::notches ? pixels_per_notch : 1;
  Point delta{input.delta.x * unit, input.delta.y * unit};
  if (!std::isfinite(delta.x + delta.y)) return;
  const document::Node* target = point_at(input.at, input.modifiers).element;
  if (!target || !user().wheel(*target, *pointer_, delta.x, delta.y)) return;
  if ((input.modifiers & protocol::control_key) != 0) return;  // that is a zoom
  if ((input.modifiers & protocol::shift_key) != 0 && delta.x == 0) delta = {.x = delta.y};
  // The handlers may have changed what is there.
  if (Box* box = pane_.hit(input.at).box) scroll_from(*box, [&](const Box&) { return delta; });
}

void Controls::handle(const Pinched& input) {
  handle(WheelTurned{.at = input.at,
                     .modifiers = protocol::control_key,
                     .delta = {.y = pinch_delta_scale * std::log(input.factor)}});
}

void Controls::handle(const KeyPressed& input) {
  type([&] { user().key_press({input.name, input.modifiers}, input.code, input.repeat); });
}

void Controls::handle(const KeyReleased& input) {
  user().key_release({input.name, input.modifiers}, input.code);
}

void Controls::handle(const TextComposed& input) {
  type([&] { user().compose(input.text, input.caret); });
}

void Controls::handle(const TextCommitted& input) {
  type([&] { user().commit(input.text); });
}

void Controls::handle(const Activated& input) {
  active_ = input.active;
  if (active_) user().enter_window(pane_.root());
  stage_.note_activation();
}

void Controls::type(FunctionRef<void()> action) {
  user().enter_window(pane_.root());
  const std::uint32_t before = stage_.caret_moves();
  const detail::Restore typing(typing_, true);
  action();
  const document::Node* field = stage_.document.focused();
  Editor* editor = Editor::of(field);
  if (!editor || stage_.caret_moves() == before) return;
  editor->scroll_to_caret(*Box::of(*field));
  stage_.refresh();
  if (const auto caret = pane_.caret_in_field()) reveal(*Box::of(*field), *caret);
}

void Controls::hover_again() {
  if (!pointer_ || thumb_drag_ || stage_.document.mouse_captured()) return;
  const Hit hit = point_at({pointer_->x, pointer_->y}, pointer_->modifiers);
  if (hit.element != stage_.document.hovered()) user().hover(hit.element, *pointer_);
}

Cursor Controls::cursor() const {
  const document::Node* under = stage_.document.mouse_captured();
  if (!under) under = stage_.document.hovered();
  const Box* box = under && !bar_box_ ? Box::of(*under) : nullptr;
  if (!box || !box->look) return Cursor::arrow;
  const Heritage& text = box->look->heritage;
  const bool on_prose =
      text.selectable && (box->in_text || (box->content && box->content->as<Prose>()));
  return on_prose && text.cursor == Cursor::arrow ? Cursor::text : text.cursor;
}

void Controls::light_bar(const Hit& hit) {
  const auto light = [](Box* box, std::optional<Axis> bar) {
    if (!box || !box->scroll || std::exchange(box->scroll->lit_bar, bar) == bar) return;
    box->scroll->bars_changed = true;
    box->touch();
  };
  Box* lit = hit.bar ? hit.box : nullptr;
  if (lit != bar_box_) light(bar_box_, std::nullopt);
  light(bar_box_ = lit, hit.bar);
}

void Controls::grab_thumb(Axis axis) {
  const Rect thumb = *thumb_of(*bar_box_, axis);
  const Point at = pointer_in(*bar_box_);
  // A press beside the thumb brings it there.
  const Point grip =
      thumb.contains(at) ? at - Point{thumb.x, thumb.y} : Point{thumb.width / 2, thumb.height / 2};
  thumb_drag_ = {axis, grip};
  if (!thumb.contains(at)) move_thumb(*bar_box_, axis, at - grip);
}

void Controls::forget_released() {
  if (!bar_box_ || bar_box_->node) return;
  bar_box_ = nullptr;
  thumb_drag_.reset();
}

bool Controls::start_selecting(const document::Node& field) {
  if (!pressing_) return false;
  text_drag_ = {.field = &field, .clicks = clicks_};
  if ((pointer_->modifiers & protocol::shift_key) != 0) {
    text_drag_->start = {selection_of(field).anchor, selection_of(field).anchor};
  } else {
    text_drag_->start = unit_at_pointer(*text_drag_);
  }
  extend_selection();
  return true;
}

void Controls::start_selecting_prose(const document::Node& element) {
  if (!pressing_) return;
  TextSelection& selection = stage_.supplies.selection;
  const auto found = whereabouts_of(element);
  const Heritage* text = found && !element.svg ? &Box::of(element)->look->heritage : nullptr;
  // A link keeps the press for itself.
  const bool selects = text && text->selectable && text->cursor != Cursor::pointer;
  Box* scope = selects ? TextSelection::scope_of(*found->box) : nullptr;
  if (!scope || stage_.document.mouse_captured()) return selection.clear();
  selecting_prose_ = true;
  if ((pointer_->modifiers & protocol::shift_key) != 0 && scope == selection.scope()) {
    selection.extend(pointer_in(*scope));
  } else {
    selection.start(*scope, pointer_in(*scope), clicks_);
  }
}

void Controls::extend_prose_selection() {
  stage_.refresh();
  TextSelection& selection = stage_.supplies.selection;
  if (const Box* scope = selection.scope()) selection.extend(pointer_in(*scope));
}

editing::Range Controls::unit_at_pointer(const TextDrag& drag) const {
  const Box& box = *Box::of(*drag.field);
  const std::size_t offset = Editor::of(drag.field)->offset_at(pointer_in(box) + box.scrolled());
  if (drag.clicks == 1) return {offset, offset};
  std::string scratch;
  const std::string_view text = shown_text(*drag.field, scratch);
  // A password's words are secret too.
  const bool by_word = drag.clicks == 2 && input_type(*drag.field) != "password";
  return by_word ? editing::word_at(text, offset) : editing::line_at(text, offset);
}

void Controls::extend_selection() {
  if (!text_drag_) return;
  stage_.refresh();
  const document::Node* field = text_drag_->field;
  if (field != stage_.document.focused() || !Editor::of(field)) return text_drag_.reset();
  const editing::Range start = text_drag_->start;
  const editing::Range now = unit_at_pointer(*text_drag_);
  Editor::of(field)->scroll_to_caret(*Box::of(*field));
  user().select(*field, now.begin < start.begin
                            ? document::Selection{start.end, now.begin}
                            : document::Selection{start.begin, std::max(now.end, start.end)});
}

}  // namespace weft::screen
