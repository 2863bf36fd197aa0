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

namespace weft::document {
namespace {

const Node& last_beneath(const Node& node) {
  const Node* last = &node;
  while (last->last_child) last = last->last_child;
  return *last;
}

/// One step through the whole tree. Null stands for the place outside both its ends.
const Node* step(const Node& root, const Node* from, bool backwards) {
  if (!from) return backwards ? &last_beneath(root) : &root;
  if (!backwards) return next_in_order(*from, root);
  return from->previous ? &last_beneath(*from->previous) : from->parent;
}

/// A radio group is one stop: its checked button, if it has one.
bool is_stop(const Node& node, const Node* from) {
  if (!is_focusable(node)) return false;
  if (!is_input(node, "radio") || is_checked(node)) return true;
  return !(from && share_radio_group(node, *from)) && !checked_in_group(node);
}

/// The element that Tab leaves. Beside a gap, that is the one on its far side.
const Node* origin(const Page& page, bool backwards) {
  auto [node, side] = page.tab_start;
  if (page.focused) {
    const bool clicked_inside =
        tab_index(*page.focused) < 0 && node && contains(*page.focused, *node);
    if (!clicked_inside) return page.focused;
  }
  if (!node || side == TabStart::Side::on) return node;
  if (side == TabStart::Side::after) node = &last_beneath(*node);
  const Node& root = page.tree.root();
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
  while ((node = step(page.tree.root(), node, backwards))) {
    const auto index = tab_index(*node);
    if ((outside ? index >= 0 : index == 0) && is_stop(*node, page.focused)) break;
  }
  return node;
}

/// The stops with a positive tab index, which come before all others.
std::vector<const Node*> numbered_stops(const Page& page, const Node* from) {
  std::vector<const Node*> stops;
  page.tree.index.for_each("tabindex", "", [&](const Node& each) {
    if (&each == from || is_stop(each, page.focused)) stops.push_back(&each);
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

void move_focus(Page& page, const Node* to) {
  if (to == page.focused) return;
  if (const Node* from = std::exchange(page.focused, nullptr)) announce_blur(page, *from);
  // Those handlers may have put focus elsewhere, or taken the new element away.
  if (page.focused || !to || !is_focusable(*to)) return;
  page.focused = to;
  page.tab_start = {.node = to};
  announce_focus(page, *to);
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
  const Node* from = origin(page, backwards);
  const Node* to = backwards ? previous_stop(page, from) : next_stop(page, from);
  if (!to) page.tab_start = {};
  if (to && to->is("input") && is_text_field(*to)) select_all(*to);
  move_focus(page, to);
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
