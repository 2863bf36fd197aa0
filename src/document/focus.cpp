#include "focus.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <weft/document/state.hpp>

#include "editing.hpp"
#include "field.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "viewing.hpp"

namespace weft::document {
namespace {

const Node& last_beneath(const Node& node) {
  const Node* last = &node;
  while (last->last_child) last = last->last_child;
  return *last;
}

/// One step through a tree. Null stands for the place outside both its ends.
const Node* step(const Node& root, const Node* from, bool backwards) {
  if (!from) return backwards ? &last_beneath(root) : &root;
  if (!backwards) return next_in_order(*from, root);
  if (from == &root) return nullptr;
  return from->previous ? &last_beneath(*from->previous) : from->parent;
}

/// The part of the tree that Tab goes through.
const Node& tab_scope(const Page& page) {
  if (const Node* trap = page.tree.layers.trap_over(page.key_target())) return *trap;
  return page.viewer() ? window_of(page.key_target()) : page.tree.root();
}

bool is_in_tab_scope(const Page& page, const Node& node) {
  const Node& scope = tab_scope(page);
  return contains(scope, node) && (!page.viewer() || &window_of(node) == &window_of(scope));
}

/// Whether Tab goes from the last stop to the first, and not out of the page.
bool goes_round(const Page& page) { return page.viewer() || page.tree.layers.has_trap(); }

/// Unlike `is_stop`, this does not ask where the focus is.
bool takes_tab(const Node& node) {
  return tab_index(node) >= 0 && is_focusable(node) &&
         (!is_input(node, "radio") || is_checked(node) || !checked_in_group(node));
}

/// A radio group is one stop: its checked button, if it has one.
bool is_stop(const Page& page, const Node& node) {
  if (!is_focusable(node) || !is_in_tab_scope(page, node)) return false;
  if (!is_input(node, "radio") || is_checked(node)) return true;
  return !(page.focused && share_radio_group(node, *page.focused)) && !checked_in_group(node);
}

/// The element that Tab leaves. Beside a gap, that is the one on its far side.
const Node* origin(const Page& page, bool backwards) {
  auto [node, side] = page.tab_start;
  if (page.focused) {
    if (!is_in_tab_scope(page, *page.focused)) return nullptr;
    const bool clicked_inside =
        tab_index(*page.focused) < 0 && node && contains(*page.focused, *node);
    if (!clicked_inside) return page.focused;
  }
  if (!node || !is_in_tab_scope(page, *node)) return nullptr;
  if (side == TabStart::Side::on) return node;
  if (side == TabStart::Side::after) node = &last_beneath(*node);
  const Node& root = tab_scope(page);
  if (backwards) node = next_in_order(*node, root);
  while (node && node->is_text()) node = step(root, node, !backwards);
  return node;
}

bool is_outside_order(const Node* node) {
  return node && (tab_index(*node) < 0 || !(node->has("tabindex") || is_focusable(*node)));
}

/// The next stop whose tab index is zero; or, from outside the tab order, the next of any index.
const Node* next_plain_stop(const Page& page, const Node* from, bool backwards) {
  const bool outside = is_outside_order(from);
  const Node* node = from;
  const Node& root = tab_scope(page);
  while ((node = step(root, node, backwards))) {
    const auto index = tab_index(*node);
    if ((outside ? index >= 0 : index == 0) && is_stop(page, *node)) break;
  }
  return node;
}

/// The stops with a positive tab index, which come before all others.
std::vector<const Node*> numbered_stops(const Page& page, const Node* from) {
  std::vector<const Node*> stops;
  page.tree.index.for_each("tabindex", "", [&](const Node& each) {
    if (&each == from || is_stop(page, each)) stops.push_back(&each);
  });
  std::ranges::sort(stops, [](const Node* a, const Node* b) {
    return tab_index(*a) == tab_index(*b) ? precedes(*a, *b) : tab_index(*a) < tab_index(*b);
  });
  return stops;
}

const Node* next_stop(const Page& page, const Node* from) {
  const auto numbered = numbered_stops(page, from);
  auto at = numbered.begin();
  if (from) {
    at = std::ranges::find(numbered, from);
    if (at == numbered.end()) {
      const Node* next = next_plain_stop(page, from, false);
      if (next || !is_outside_order(from)) return next;
      // With nothing after it, Chromium goes to the lowest index that is higher than none.
      next = next_plain_stop(page, nullptr, false);
      return next || numbered.empty() ? next : numbered.front();
    }
    ++at;
  }
  return at == numbered.end() ? next_plain_stop(page, nullptr, false) : *at;
}

const Node* previous_stop(const Page& page, const Node* from) {
  const auto numbered = numbered_stops(page, from);
  const auto at = std::ranges::find(numbered, from);
  if (at == numbered.end()) {
    const Node* plain = next_plain_stop(page, from, true);
    if (plain || is_outside_order(from)) return plain;
  }
  return at == numbered.begin() ? nullptr : *(at - 1);
}

}  // namespace

void TabStart::step_out_of(Run run) noexcept {
  const Node* parent = run.first.parent;
  if (!parent) return;
  const Node* sibling = closest(node, [&](const Node& each) { return each.parent == parent; });
  if (!sibling) return;
  for (const Node* each = &run.first; each != sibling; each = each->next) {
    if (!each || each == &run.last) return;
  }
  *this = run.first.previous ? TabStart{run.first.previous, Side::after}
                             : TabStart{parent, Side::inside};
}

void set_focused(Page& page, const Node* to) {
  const Node* from = std::exchange(page.focused, to);
  page.armed = nullptr;
  if (to) page.focus_ring.focus_moved(is_text_field(*to));
  if (const Node* either = to ? to : from) page.windows.remember(window_of(*either), to);
}

void move_focus(Page& page, const Node* to) {
  if (to == page.focused) return;
  if (const Node* from = page.focused) {
    set_focused(page, nullptr);
    // The window that focus leaves for another will have it back.
    const Node& window = window_of(*from);
    if (&window != &window_of(to ? *to : page.key_target())) page.windows.remember(window, from);
    announce_blur(page, *from);
  }
  // Those handlers may have put focus elsewhere, or taken the new element away.
  if (page.focused || !to || !is_focusable(*to)) return;
  set_focused(page, to);
  page.tab_start = {.node = to};
  announce_focus(page, *to);
}

void bring_focus(Page& page, const Node& to) {
  move_focus(page, &to);
  if (page.focused == &to) reveal(to);
}

void enter_window(Page& page, const Node& root) {
  if (!is_connected(root)) return;
  page.windows.entered = &root;
  if (!page.focused || &window_of(*page.focused) != &root) {
    const Node* last = page.windows.last_focus(root);
    const Node* trap = page.tree.layers.trap_over(root);
    move_focus(page, trap && (!last || is_shut_out(*last)) ? &first_stop_in(*trap) : last);
  }
}

void announce_blur(Page& page, const Node& element) {
  if (element.field) {
    end_composition(page, element);
    report_edits(page, element);
  }
  page.events.tell_only(element, "blur");
  page.events.tell(element, "focusout");
}

void announce_focus(Page& page, const Node& element) {
  page.typed_ahead.clear();
  page.events.tell_only(element, "focus");
  page.events.tell(element, "focusin");
}

void focus_next(Page& page, bool backwards) {
  const auto stop_after = backwards ? previous_stop : next_stop;
  const Node* to = stop_after(page, origin(page, backwards));
  if (!to && goes_round(page)) to = stop_after(page, nullptr);
  page.focus_ring.led_by_mouse = false;
  if (to) {
    if (to->is("input") && is_text_field(*to)) select_all(*to);
    bring_focus(page, *to);
  } else if (!goes_round(page)) {
    page.tab_start = {};
    move_focus(page, nullptr);
  }
}

const Node& first_stop_in(const Node& scope) {
  for (const Node& each : Descendants(scope)) {
    if (!each.is_text() && takes_tab(each)) return each;
  }
  return scope;  // NOLINT(bugprone-return-const-ref-from-parameter): no node is a temporary
}

const Node* next_in_group(const Node& radio, bool backwards) {
  const auto comes_before = [&](const Node& a, const Node& b) {
    return backwards ? precedes(b, a) : precedes(a, b);
  };
  const Node* nearest = nullptr;
  const Node* wrapped = nullptr;
  for_each_in_group(radio, [&](const Node& each) {
    if (&each == &radio || !is_focusable(each)) return;
    const Node*& best = comes_before(radio, each) ? nearest : wrapped;
    if (!best || comes_before(each, *best)) best = &each;
  });
  return nearest ? nearest : wrapped;
}

}  // namespace weft::document
