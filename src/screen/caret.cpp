#include "caret.hpp"

#include <utility>

#include "editor.hpp"

namespace weft::screen {
namespace {

constexpr Time phase_length{500};
constexpr int phases = 10;

Editor* editor_in(const Box* box) { return box ? Editor::of(box->node) : nullptr; }

}  // namespace

void Caret::move_to(Box* field) {
  if (field != field_) {
    if (Editor* editor = editor_in(field_)) editor->set_focused(*field_, false);
    field_ = field;
    restart();
  }
  if (Editor* editor = editor_in(field_)) editor->set_focused(*field_, true);
}

void Caret::blink(Time now) {
  if (std::exchange(restarts_, false)) since_ = now;
  next_blink_.reset();
  Editor* editor = editor_in(field_);
  if (!editor) return;
  const auto phase = (now - since_) / phase_length;
  editor->set_caret_lit(*field_, phase >= phases || phase % 2 == 0);
  if (phase < phases) next_blink_ = since_ + ((phase + 1) * phase_length);
}

}  // namespace weft::screen
