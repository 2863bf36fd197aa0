// Keeps the objects in step with the document. access_actions.cpp has what a client asks of them.

#include "access.hpp"

#include <algorithm>

#include <weft/document/state.hpp>

namespace weft::desktop {

using document::bit;
using document::Facts;
using document::Node;
using document::Trait;

Accessible::Accessible(AccessTree& owner, const Node& element, Accessible* above)
    : node(&element), tree(owner), parent(above), serial(++owner.serials_) {}

Accessible::~Accessible() {
  children.clear();
  peer.reset();
  tree.forget(*this);
}

AccessTree::AccessTree(document::Document& document, screen::Screen& screen, Agenda& agenda,
                       PeerMaker maker)
    : document_(document), screen_(screen), agenda_(agenda), make_peer_(maker) {
  document.set_watcher(this);
}

AccessTree::~AccessTree() { document_.set_watcher(nullptr); }

Accessible& AccessTree::open(const Node& root) {
  if (Accessible* known = find(&root)) return *known;
  roots_.push_back(make(root, nullptr));
  news_.clear();
  return *roots_.back();
}

void AccessTree::set_active(const Accessible& root, bool active) {
  if (active || active_ == &root) active_ = active ? &root : nullptr;
  agenda_.post([] {});
}

Accessible* AccessTree::find(const Node* element) const {
  const auto found = objects_.find(element);
  return found == objects_.end() ? nullptr : found->second;
}

Accessible* AccessTree::nearest(const Node* element) const {
  for (; element; element = element->parent) {
    if (Accessible* object = find(element)) return object;
  }
  return nullptr;
}

void AccessTree::children_changed(const Node& parent) noexcept {
  // A plain box is exposed only while it has text of its own.
  mark(nearest(&parent), read_facts | read_children | check_exposure);
  mark_quoters(&parent);
}

void AccessTree::changed(const Node& node) noexcept {
  Accessible* object = find(&node);
  if (!object) return children_changed(node);
  mark(object, read_facts | check_exposure);
  mark_quoters(&node);
}

void AccessTree::released(const Node& node) noexcept {
  if (Accessible* object = find(&node)) {
    objects_.erase(&node);
    object->node = nullptr;
  }
}

void AccessTree::mark(Accessible* object, unsigned chores) noexcept {
  if (!object) return;
  if (object->chores == 0) object->next_behind = std::exchange(behind_, object);
  object->chores |= chores;
}

void AccessTree::mark_quoters(const Node* node) noexcept {
  for (; node; node = node->parent) {
    auto at = quoters_.lower_bound({node, nullptr});
    for (; at != quoters_.end() && at->first == node; ++at) mark(at->second, read_facts);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): boxes nest only so deep.
std::unique_ptr<Accessible> AccessTree::make(const Node& element, Accessible* parent) {
  auto object = std::make_unique<Accessible>(*this, element, parent);
  // An object that the element had under another parent has yet to be dropped.
  released(element);
  objects_[&element] = object.get();
  object->facts = read(*object);
  refresh_children(*object);
  object->peer = make_peer_(*object);
  if (object->facts.role == "alert") note_news(*object);
  return object;
}

void AccessTree::forget(Accessible& object) noexcept {
  objects_.erase(object.node);
  forget_sources(object);
  if (focus_ == &object) focus_ = nullptr;
  if (active_ == &object) active_ = nullptr;
  if (object.chores == 0) return;
  Accessible** link = &behind_;
  while (*link != &object) link = &(*link)->next_behind;
  *link = object.next_behind;
}

void AccessTree::forget_sources(Accessible& object) noexcept {
  for (const Node* source : object.sources) quoters_.erase({source, &object});
}

Facts AccessTree::read(Accessible& object) {
  ++readings_;
  const Node& element = *object.node;
  Facts facts = document::facts_of(element);
  if (focus_ == &object) facts.traits |= bit(Trait::focused);

  forget_sources(object);
  object.sources = document::related_by(element, "aria-labelledby");
  for (const Node* each : document::related_by(element, "aria-describedby")) {
    object.sources.push_back(each);
  }
  if (facts.is(Trait::speaks_for_content)) object.sources.push_back(&element);
  for (const Node* source : object.sources) quoters_.emplace(source, &object);
  return facts;
}

void AccessTree::catch_up() {
  while (behind_) {
    // Dropping an object then finds none of these in the list, and so need not search it.
    std::vector<std::pair<const Node*, unsigned>> work;
    for (Accessible* each = std::exchange(behind_, nullptr); each; each = each->next_behind) {
      work.emplace_back(each->node, std::exchange(each->chores, 0));
    }
    for (; !work.empty(); work.pop_back()) {
      const auto [element, chores] = work.back();
      Accessible* object = find(element);
      if (object && is_connected(*element)) refresh(*object, chores);
    }
  }
  std::erase_if(roots_, [](const auto& root) { return !root->node; });
  follow_focus();
  announce_news();
}

void AccessTree::refresh(Accessible& object, unsigned chores) {
  const Node& element = *object.node;
  if (Accessible* parent = object.parent; parent && (chores & check_exposure) != 0) {
    if (is_unexposed_subtree(element) ||
        !is_exposed(element, parent->facts.is(Trait::speaks_for_content))) {
      released(element);
      return mark(parent, read_children);
    }
  }
  if ((chores & read_facts) != 0) {
    const Facts before = std::exchange(object.facts, read(object));
    const Facts& now = object.facts;
    const std::uint32_t differing = before.traits ^ now.traits;
    // A platform fixes what an object can do as it makes it.
    if (object.parent && (differing & (bit(Trait::ranged) | bit(Trait::pressable))) != 0) {
      released(element);
      return mark(object.parent, read_children);
    }
    object.peer->changed(before);
    if (now.text != before.text && !is_text_field(element)) note_news(object);
    if ((differing & bit(Trait::speaks_for_content)) != 0) chores |= read_children;
    if ((differing & bit(Trait::enabled)) != 0) {
      for (const auto& child : object.children) mark(child.get(), read_facts);
    }
  }
  if ((chores & read_children) != 0) refresh_children(object);
}

// NOLINTNEXTLINE(misc-no-recursion)
void AccessTree::refresh_children(Accessible& parent) {
  const Node& scope = *parent.node;
  const bool spoken_for = parent.facts.is(Trait::speaks_for_content);
  auto before = std::exchange(parent.children, {});
  std::vector<Accessible*> gone;  // from their places, if only to take others
  std::vector<Accessible*> come;
  gone.reserve(before.size());
  for (const auto& child : before) gone.push_back(child.get());

  std::size_t settled = 0;
  for (const Node* node = scope.first_child; node;) {
    Accessible* child = find(node);
    if (child && child->parent != &parent) child = nullptr;
    const bool hidden = !child && (node->is_text() || is_unexposed_subtree(*node));
    if (!child && !hidden && !is_exposed(*node, spoken_for)) {
      node = next_in_order(*node, scope);
      continue;
    }
    if (!hidden) {
      parent.children.push_back(child ? std::move(before[child->index]) : make(*node, &parent));
      if (child && child->index >= settled) {
        settled = child->index + 1;
        gone[child->index] = nullptr;
      } else {
        come.push_back(parent.children.back().get());
        if (!child && parent.peer) note_news(*come.back());
      }
      parent.children.back()->index = parent.children.size() - 1;
    }
    node = next_after(*node, scope);
  }

  if (!parent.peer) return;
  for (; !gone.empty(); gone.pop_back()) {
    if (gone.back()) parent.peer->child_removed(*gone.back(), gone.size() - 1);
  }
  for (const Accessible* child : come) parent.peer->child_added(*child, child->index);
}

void AccessTree::follow_focus() {
  const Node* element = document_.focused();
  if (const auto id = element ? element->attribute("aria-activedescendant") : std::nullopt) {
    if (const Node* descendant = document_.element_by_id(*id)) element = descendant;
  }
  const bool heard = element && active_ && active_->node == &window_of(*element);
  Accessible* const to = heard ? nearest(element) : nullptr;
  if (to == focus_) return;
  for (Accessible* object : {std::exchange(focus_, to), to}) {
    if (object && object->node) refresh(*object, read_facts);
  }
}

void AccessTree::note_news(const Accessible& object) {
  for (const Accessible* region = &object; region; region = region->parent) {
    if (!region->facts.is(Trait::live) || !region->node) continue;
    const bool by_role = region->facts.role == "alert" || region->facts.role == "status";
    const bool whole =
        region->node->attribute("aria-atomic").value_or(by_role ? "true" : "") == "true";
    const Node* news = whole ? region->node : object.node;
    if (news_.empty() || news_.back() != news) news_.push_back(news);
    return;
  }
}

void AccessTree::announce_news() {
  for (const Node* element : std::exchange(news_, {})) {
    const Accessible* region = find(element);
    while (region && !region->facts.is(Trait::live)) region = region->parent;
    if (!region || region->facts.is(Trait::busy)) continue;
    const std::string text = spoken_text(*element);
    if (!text.empty()) region->peer->announce(text);
  }
}

}  // namespace weft::desktop
