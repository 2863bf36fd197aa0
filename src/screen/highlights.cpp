#include "highlights.hpp"

#include <algorithm>

#include <weft/document/state.hpp>

namespace weft::screen {

using document::Node;
using style::State;

Highlights::Seen Highlights::look_at_document() const {
  return {document_.hovered(), document_.pressed(), document_.focused(), document_.focus_visible()};
}

void Highlights::catch_up(Builder& builder) {
  before_.clear();
  for (Box* box : lit_) before_.emplace_back(box, std::exchange(box->states, 0));
  lit_.clear();

  seen_ = look_at_document();
  give_upwards(seen_.hovered, State::hovered);
  give_upwards(seen_.pressed, State::pressed);
  if (seen_.focus_visible) give(seen_.focused, State::focused);

  for (const auto& [box, states] : before_) {
    if (box->states != states) builder.note_states(*box);
  }
  for (Box* box : lit_) {
    if (!std::ranges::contains(before_, std::pair(box, box->states))) builder.note_states(*box);
  }
}

void Highlights::give(const Node* element, State state) {
  Box* box = element ? Box::of(*element) : nullptr;
  if (!box) return;
  if (box->states == 0) lit_.push_back(box);
  box->states |= bit(state);
}

void Highlights::give_upwards(const Node* element, State state) {
  for (; element; element = element->parent) {
    give(element, state);
    if (element->is("label")) give(labeled_control(*element), state);
  }
}

}  // namespace weft::screen
