#include <algorithm>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/document/user.hpp>
#include <weft/editing/boundaries.hpp>

#include "activation.hpp"
#include "editing.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "scrolling.hpp"

namespace weft::document {
namespace {

using protocol::EventData;

constexpr std::int32_t mouse_id = 1;

constexpr int no_button = -1;
constexpr int main_button = 0;
constexpr int secondary_button = 2;

/// The DOM orders the bits of `buttons` otherwise than it numbers the buttons.
std::uint32_t bit_of(int button) {
  constexpr std::uint32_t bits[] = {1, 4, 2};
  if (button < main_button || button > secondary_button) {
    fail("wrong-button: a mouse's buttons are 0, 1 and 2");
  }
  return bits[button];
}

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

/// The nodes from `innermost` up to `outside`, without that one.
std::vector<const Node*> path_within(const Node* innermost, const Node* outside) {
  std::vector<const Node*> path;
  for (const Node* node = innermost; node != outside; node = node->parent) path.push_back(node);
  return path;
}

/// Each enter or leave event has a path of its own, so they are sent only if a node might hear.
bool might_hear(const Node* innermost, std::string_view pointer_type, std::string_view mouse_type) {
  return closest(innermost, [&](const Node& each) {
           return each.listens_to(pointer_type) || each.listens_to(mouse_type);
         }) != nullptr;
}

/// What the mouse does at one place. Its caller holds the document.
class Mouse {
 public:
  Mouse(Page& page, Pointer pointer) : page_(page), press_(page.press), pointer_(pointer) {}

  EventData data(int button) const {
    return {.flags = pointer_.modifiers,
            .button = button,
            .buttons = press_.buttons,
            .pointer_id = mouse_id,
            .x = pointer_.x,
            .y = pointer_.y,
            .text = ""};
  }

  void hover(const Node* target) { cross_to(target); }

  void move(const Node* under) {
    const Node* target = aim(under);
    cross_to(target);
    if (!target || !is_connected(*target)) return;
    page_.events.ask(*target, "pointermove", data(no_button));
    page_.events.ask(*target, "mousemove", as_mouse(data(no_button)));
  }

  void down(const Node& under, int button) {
    const std::uint32_t bit = bit_of(button);
    const Node& target = *arrive(&under);
    // Only the first button to go down is a `pointerdown`, and only the last up a `pointerup`.
    const bool chorded = (press_.buttons & ~bit) != 0;
    if (!chorded) press_ = {};
    press_.buttons |= bit;
    press_.clicking = is_connected(target) ? &target : nullptr;
    if (button == main_button) press_.pressed = press_.clicking;
    if (press_.clicking) {
      const bool on_text = target.first_child && target.first_child->is_text();
      page_.tab_start = {&target, on_text ? TabStart::Side::inside : TabStart::Side::on};
    }
    page_.focus_ring.mouse_pressed();

    // Preventing `pointerdown` silences the mouse events. Preventing either keeps focus still.
    if (chorded) {
      page_.events.ask(target, "pointermove", data(button));
    } else {
      press_.mouse_silenced = !page_.events.ask(target, "pointerdown", data(button));
    }
    if (!press_.mouse_silenced &&
        (ignores_mouse(target) || page_.events.ask(target, "mousedown", as_mouse(data(button))))) {
      focus_at(target, button);
    }
    if (button == secondary_button) page_.events.ask(target, "contextmenu", data(button));
  }

  void up(const Node* under, int button, int clicks) {
    const std::uint32_t bit = bit_of(button);
    const Node* target = arrive(under);
    press_.buttons &= ~bit;
    if (button == main_button) press_.pressed = nullptr;
    const bool last = press_.buttons == 0;
    const Press before = press_;
    press_.clicking = nullptr;
    if (last) press_ = {};
    if (!target) return;

    page_.events.ask(*target, last ? "pointerup" : "pointermove", data(button));
    const bool heeded = !ignores_mouse(*target);
    if (heeded && !before.mouse_silenced) {
      page_.events.ask(*target, "mouseup", as_mouse(data(button)));
    }
    const bool capture_ends = last && before.captured;
    if (capture_ends) page_.events.tell(*target, "lostpointercapture", data(button));
    if (heeded && before.clicking && is_connected(*target)) {
      const Node* clicked = before.captured ? target : common_ancestor(before.clicking, target);
      if (clicked) click(*clicked, button, clicks);
    }
    if (capture_ends) cross_to(under);
  }

  void drag_and_drop(const Node& source, const Node& to) {
    const EventData held = as_mouse(data(main_button));
    press_ = {};
    page_.events.tell(source, "pointercancel", data(main_button));
    page_.events.ask(source, "drag", held);
    page_.events.ask(to, "dragenter", held);
    // A target accepts a drop by preventing `dragover`.
    page_.events.ask(to, page_.events.ask(to, "dragover", held) ? "dragleave" : "drop");
    page_.events.tell(source, "dragend");
  }

 private:
  /// The element that gets the pointer's events.
  const Node* aim(const Node* under) {
    if (press_.captured && !std::exchange(press_.capture_announced, true)) {
      cross_to(press_.captured);
      if (press_.captured)
        page_.events.tell(*press_.captured, "gotpointercapture", data(no_button));
    }
    return press_.captured ? press_.captured : under;
  }

  /// The same, once the pointer has been moved there.
  const Node* arrive(const Node* under) {
    if (page_.hovered != aim(under)) move(under);
    return aim(under);
  }

  void cross_to(const Node* to) {
    if (to && !is_connected(*to)) to = nullptr;
    const Node* from = std::exchange(page_.hovered, to);
    if (from == to) return;

    const Node* shared = common_ancestor(from, to);
    std::vector<const Node*> left;
    std::vector<const Node*> entered;
    if (might_hear(from, "pointerleave", "mouseleave")) left = path_within(from, shared);
    if (might_hear(to, "pointerenter", "mouseenter")) entered = path_within(to, shared);
    std::ranges::reverse(entered);

    struct Names {
      std::string_view out, leave, over, enter;
    };
    const auto cross = [&](const Names& names, const EventData& details) {
      if (from) page_.events.ask(*from, names.out, details);
      for (const Node* node : left) page_.events.tell_only(*node, names.leave, details);
      if (to) page_.events.ask(*to, names.over, details);
      for (const Node* node : entered) page_.events.tell_only(*node, names.enter, details);
    };
    cross({"pointerout", "pointerleave", "pointerover", "pointerenter"}, data(no_button));
    cross({"mouseout", "mouseleave", "mouseover", "mouseenter"}, as_mouse(data(no_button)));
  }

  void focus_at(const Node& target, int button) {
    if (page_.focused && page_.focused->field) end_composition(page_, *page_.focused);
    const Node* focusable = closest(&target, is_focusable);
    if (!focusable && page_.tree.layers.trap_over(target)) return;
    const bool takes_caret = focusable && is_text_field(*focusable);
    // With no layout, the pointer is taken to be past the end of the text.
    if (takes_caret && !page_.viewer()) {
      set_selection(*focusable, Selection::at(buffer_of(*focusable).text().size()));
    }
    if (focusable) page_.focus_ring.led_by_mouse = true;
    move_focus(page_, focusable);
    if (page_.focused != focusable) return;
    if (is_connected(target)) page_.tab_start = {.node = &target};
    if (button == main_button && page_.viewer()) {
      page_.viewer()->pressed_in(takes_caret ? *focusable : target);
    }
  }

  void click(const Node& target, int button, int clicks) {
    if (button != main_button) {
      page_.events.ask(target, "auxclick", data(button));
      return;
    }
    send_click(page_, target, data(button));
    if (clicks == 2 && is_connected(target) && !ignores_mouse(target)) {
      page_.events.ask(target, "dblclick", as_mouse(data(button)));
    }
  }

  Page& page_;
  Press& press_;
  Pointer pointer_;
};

}  // namespace

void User::move(const Node* target, Pointer pointer) {
  const Document::Hold hold(document_);
  Mouse(page(), pointer).move(target);
}

void User::hover(const Node* target, Pointer pointer) {
  const Document::Hold hold(document_);
  Mouse(page(), pointer).hover(target);
}

void User::button_down(const Node& target, Pointer pointer, int button) {
  const Document::Hold hold(document_);
  Mouse(page(), pointer).down(target, button);
}

void User::button_up(const Node* target, Pointer pointer, int button, int clicks) {
  const Document::Hold hold(document_);
  Mouse(page(), pointer).up(target, button, clicks);
}

bool User::wheel(const Node& target, Pointer pointer, double delta_x, double delta_y) {
  const Document::Hold hold(document_);
  EventData data = as_mouse(Mouse(page(), pointer).data(no_button));
  data.delta_x = delta_x;
  data.delta_y = delta_y;
  return page().events.ask(target, "wheel", data);
}

void User::click(const Node& target) {
  const Document::Hold hold(document_);
  send_click(page(), target, {.pointer_id = -1, .text = ""});
}

void User::real_click(const Node& target) {
  const Document::Hold hold(document_);
  pointer_down(target);
  pointer_up(target);
}

void User::double_click(const Node& target) {
  const Document::Hold hold(document_);
  real_click(target);
  pointer_down(target);
  if (page().focused == &target && is_text_field(target)) {
    const std::string_view text = buffer_of(target).text();
    const auto [begin, end] = is_input(target, "password") ? editing::Range{.end = text.size()}
                                                           : editing::word_at(text, text.size());
    set_selection(target, {.anchor = begin, .caret = end});
  }
  require_hit(target);
  button_up(&target, {}, main_button, 2);
}

void User::right_click(const Node& target) {
  require_hit(target);
  const Document::Hold hold(document_);
  button_down(target, {}, secondary_button);
  button_up(&target, {}, secondary_button, 1);
}

void User::pointer_down(const Node& target) {
  require_hit(target);
  button_down(target, {}, main_button);
}

void User::pointer_up(const Node& target) {
  require_hit(target);
  button_up(&target, {}, main_button, 1);
}

void User::pointer_enter(const Node& target) {
  require_hit(target);
  move(&target, {});
}

void User::pointer_leave(const Node& target) {
  require_hit(target);
  // It cannot leave unless it is there, and the step asks for no event but leaving.
  const Node*& hovered = page().hovered;
  if (!page().press.captured && (!hovered || !contains(target, *hovered))) hovered = &target;
  move(target.parent, {});
}

void User::drag(const Node& from, const Node& to) {
  const Document::Hold hold(document_);
  pointer_down(from);
  const Node* source =
      closest(&from, [](const Node& each) { return each.attribute("draggable") == "true"; });
  Mouse mouse(page(), {});
  if (source && page().events.ask(*source, "dragstart", as_mouse(mouse.data(main_button)))) {
    require_hit(to);
    mouse.drag_and_drop(*source, to);
  } else {
    // A captured pointer is already over its target, so nothing else would move it.
    if (page().press.captured) mouse.move(&to);
    pointer_up(to);
  }
}

void User::scroll(const Node& target, double delta_y) {
  require_hit(target);
  const Document::Hold hold(document_);
  if (!wheel(target, {}, 0, delta_y)) return;
  ask_scroll(target, target.scroll_left, target.scroll_top + delta_y);
  if (!page().viewer()) announce_scroll(page(), target);
}

}  // namespace weft::document
