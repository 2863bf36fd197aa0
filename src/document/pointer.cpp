#include <algorithm>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/document/user.hpp>

#include "activation.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"

namespace weft::document {
namespace {

using protocol::EventData;

constexpr std::int32_t mouse_id = 1;

struct Button {
  std::int32_t number;
  std::uint32_t bit;

  EventData down() const { return {.button = number, .buttons = bit, .pointer_id = mouse_id}; }
  EventData up() const { return {.button = number, .pointer_id = mouse_id}; }
};
constexpr Button primary{.number = 0, .bit = 1};
constexpr Button secondary{.number = 2, .bit = 2};

void require_hit(const Node& target) {
  if (!lets_pointer_through(target)) return;
  fail({"wrong-element: the pointer passes through this <", target.tag,
        ">, whose pointer_events is none"});
}

/// A mouse event is its pointer event, less what only pointers have.
EventData as_mouse(EventData data) {
  data.button = std::max(data.button, 0);
  data.pointer_id = 0;
  return data;
}

/// The way from one node to another: up through what it leaves, then down through what it enters.
struct Crossing {
  Crossing(const Node* from, const Node* to) {
    for (; from; from = from->parent) left.push_back(from);
    for (; to; to = to->parent) entered.push_back(to);
    while (!left.empty() && !entered.empty() && left.back() == entered.back()) {
      shared = left.back();
      left.pop_back();
      entered.pop_back();
    }
    std::ranges::reverse(entered);
  }

  std::vector<const Node*> left;
  std::vector<const Node*> entered;
  const Node* shared = nullptr;  ///< the innermost that holds both
};

struct BoundaryEvents {
  std::string_view out;
  std::string_view leave;
  std::string_view over;
  std::string_view enter;
};

/// Each of these events has a path of its own, so they are sent only if some node might hear them.
void tell_each(Page& page, const std::vector<const Node*>& nodes, const Node* innermost,
               std::string_view type, const EventData& data) {
  if (!closest(innermost, [&](const Node& each) { return each.listens_to(type); })) return;
  for (const Node* node : nodes) page.events.tell_only(*node, type, data);
}

void move_pointer(Page& page, const Node* to) {
  if (to && !is_connected(*to)) to = nullptr;
  const Node* from = std::exchange(page.hovered, to);
  const Crossing crossing(from, to);
  const auto cross = [&](const BoundaryEvents& names, const EventData& data) {
    if (from) page.events.ask(*from, names.out, data);
    tell_each(page, crossing.left, from, names.leave, data);
    if (to) page.events.ask(*to, names.over, data);
    tell_each(page, crossing.entered, to, names.enter, data);
  };

  const EventData data{
      .button = -1, .buttons = page.pressed ? primary.bit : 0, .pointer_id = mouse_id};
  if (from != to) {
    cross({"pointerout", "pointerleave", "pointerover", "pointerenter"}, data);
    cross({"mouseout", "mouseleave", "mouseover", "mouseenter"}, as_mouse(data));
  }
  if (to) {
    page.events.ask(*to, "pointermove", data);
    page.events.ask(*to, "mousemove", as_mouse(data));
  }
}

void press_button(Page& page, const Node& target, Button button) {
  if (page.hovered != &target) move_pointer(page, &target);
  page.pressed = is_connected(target) ? &target : nullptr;
  if (page.pressed) {
    const bool on_text = target.first_child && target.first_child->is_text();
    page.tab_start = {&target, on_text ? TabStart::Side::inside : TabStart::Side::on};
  }
  // Preventing `pointerdown` silences the mouse events. Preventing either keeps focus still.
  page.mouse_silenced = !page.events.ask(target, "pointerdown", button.down());
  if (page.mouse_silenced) return;
  if (!ignores_mouse(target) && !page.events.ask(target, "mousedown", as_mouse(button.down())))
    return;

  const Node* focusable = closest(&target, is_focusable);
  if (focusable && is_text_field(*focusable)) {
    // With no layout, the pointer is taken to be past the end of the text.
    const std::size_t end = shown_text(*focusable).size();
    focusable->field->selection = {.anchor = end, .caret = end};
  }
  move_focus(page, focusable);
  if (is_connected(target) && page.focused == focusable) page.tab_start = {.node = &target};
}

/// Returns the element that has been clicked, if any.
const Node* release_button(Page& page, const Node& target, Button button) {
  if (page.hovered != &target) move_pointer(page, &target);
  const Node* pressed = std::exchange(page.pressed, nullptr);
  const bool silenced = std::exchange(page.mouse_silenced, false);
  page.events.ask(target, "pointerup", button.up());
  if (ignores_mouse(target)) return nullptr;
  if (!silenced) page.events.ask(target, "mouseup", as_mouse(button.up()));
  return is_connected(target) ? Crossing(pressed, &target).shared : nullptr;
}

void drag_and_drop(Page& page, const Node& source, const Node& to) {
  page.pressed = nullptr;
  page.events.tell(source, "pointercancel", primary.up());
  const EventData held = as_mouse(primary.down());
  page.events.ask(source, "drag", held);
  page.events.ask(to, "dragenter", held);
  // A target accepts a drop by preventing `dragover`.
  page.events.ask(to, page.events.ask(to, "dragover", held) ? "dragleave" : "drop");
  page.events.tell(source, "dragend");
}

}  // namespace

void User::click(const Node& target) {
  const Document::Hold hold(document_);
  send_click(page(), target, {.pointer_id = -1});
}

void User::real_click(const Node& target) {
  const Document::Hold hold(document_);
  pointer_down(target);
  pointer_up(target);
}

void User::double_click(const Node& target) {
  const Document::Hold hold(document_);
  real_click(target);
  real_click(target);
  if (page().focused == &target && is_text_field(target)) {
    target.field->selection.anchor = shown_text(target).find_last_of(" \n") + 1;  // its last word
  }
  if (is_connected(target) && !ignores_mouse(target)) page().events.ask(target, "dblclick");
}

void User::right_click(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  press_button(page(), target, secondary);
  page().events.ask(target, "contextmenu", secondary.down());
  if (const Node* clicked = release_button(page(), target, secondary)) {
    page().events.ask(*clicked, "auxclick", secondary.up());
  }
}

void User::pointer_down(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  press_button(page(), target, primary);
}

void User::pointer_up(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  if (const Node* clicked = release_button(page(), target, primary)) {
    send_click(page(), *clicked, primary.up());
  }
}

void User::pointer_enter(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  move_pointer(page(), &target);
}

void User::pointer_leave(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  // It cannot leave unless it is there, and the step asks for no event but leaving.
  const Node*& hovered = page().hovered;
  if (!hovered || !contains(target, *hovered)) hovered = &target;
  move_pointer(page(), target.parent);
}

void User::drag(const Node& from, const Node& to) {
  const Document::Hold hold(document_);
  pointer_down(from);
  const Node* source =
      closest(&from, [](const Node& each) { return each.attribute("draggable") == "true"; });
  if (source && page().events.ask(*source, "dragstart", as_mouse(primary.down()))) {
    require_hit(to);
    drag_and_drop(page(), *source, to);
  } else {
    pointer_up(to);
  }
}

void User::scroll(const Node& target, double delta_y) {
  require_hit(target);
  const Document::Hold hold(document_);
  if (!page().events.ask(target, "wheel", {.delta_y = delta_y})) return;
  const double offset = std::max(target.scroll_top + delta_y, 0.0);
  if (std::exchange(target.scroll_top, offset) != offset) {
    page().events.tell_only(target, "scroll", {.y = offset});
  }
}

}  // namespace weft::document
