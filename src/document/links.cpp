#include "links.hpp"

#include "viewing.hpp"

namespace weft::document {
namespace {

/// Makes two nodes neighbours. A null one stands for that end of the parent's children.
void join(Node* parent, Node* before, Node* after) {
  if (before) {
    before->next = after;
  } else if (parent) {
    parent->first_child = after;
  }
  if (after) {
    after->previous = before;
  } else if (parent) {
    parent->last_child = before;
  }
}

/// Closes the gap that the run leaves. Its own links are stale until `place`.
void lift(Run run) { join(run.first.parent, run.first.previous, run.last.next); }

void place(Run run, Node* parent, Node* before, Node* after) {
  join(parent, before, &run.first);
  join(parent, &run.last, after);
  if (const Node* left = run.first.parent; left != parent) {
    for (Node* node = &run.first; node != after; node = node->next) node->parent = parent;
    if (left) tell_children_changed(*left);
  }
  if (parent) tell_children_changed(*parent);
}

}  // namespace

void detach(Run run) noexcept {
  lift(run);
  place(run, nullptr, nullptr, nullptr);
}

void append(Run run, Node& parent) noexcept {
  lift(run);
  place(run, &parent, parent.last_child, nullptr);
}

void insert_before(Run run, Node& sibling) noexcept {
  if (&sibling == &run.first) return;
  lift(run);
  place(run, sibling.parent, sibling.previous, &sibling);
}

void insert_after(Run run, Node& sibling) noexcept {
  lift(run);
  place(run, sibling.parent, &sibling, sibling.next);
}

void detach_children(Node& parent) noexcept {
  if (parent.first_child) detach({*parent.first_child, *parent.last_child});
}

}  // namespace weft::document
