#include <weft/reactive/selector.hpp>

#include "runtime.hpp"

namespace weft::detail {

/// One question put to a selector. It is the asker's child, so the asker's next run withdraws it.
struct Watch : Node {
  SelectorNode* selector;  ///< null once that is disposed
  std::size_t hash;
  Watch* next;
  Watch** previous_next;
};

namespace {

Watch*& bucket(const SelectorNode* selector, std::size_t hash) {
  // An odd size spreads keys that differ only in their high bits, such as addresses.
  return selector->buckets[hash % selector->buckets.size()];
}

void insert(Watch* watch) {
  Watch*& head = bucket(watch->selector, watch->hash);
  watch->next = std::exchange(head, watch);
  watch->previous_next = &head;
  if (watch->next) watch->next->previous_next = &watch->next;
}

void withdraw(Node* node) {
  const auto* watch = static_cast<Watch*>(node);
  if (!watch->selector) return;
  --watch->selector->watches;
  *watch->previous_next = watch->next;
  if (watch->next) watch->next->previous_next = watch->previous_next;
}

template <class F>
void for_each_watch(const StaticBuffer<Watch*>& buckets, F visit) {
  for (Watch* watch : buckets) {
    while (watch) visit(std::exchange(watch, watch->next));
  }
}

void grow(SelectorNode* selector) {
  StaticBuffer<Watch*> buckets;
  buckets.assign(selector->buckets.size() * 2 + 15, nullptr);
  std::swap(buckets, selector->buckets);
  for_each_watch(buckets, insert);
  buckets.release();
}

void wake(const SelectorNode* selector, std::size_t hash) {
  if (selector->watches == 0) return;
  for (const Watch* watch = bucket(selector, hash); watch; watch = watch->next) {
    if (watch->hash == hash) invalidate(static_cast<Computation*>(watch->owner));
  }
}

bool follow(Computation* node) {
  auto* selector = static_cast<SelectorNode*>(node);
  const std::size_t hash = selector->hash(read(selector->followed, {}));
  wake(selector, std::exchange(selector->selected_hash, hash));
  wake(selector, hash);
  return false;
}

}  // namespace

Handle make_selector(Handle followed, std::size_t (*hash)(const void*), Site made) {
  auto* selector = create<SelectorNode>(Kind::selector);
  selector->followed = followed;
  selector->hash = hash;
  selector->compute = follow;
  selector->finalize = [](Node* node) {
    StaticBuffer<Watch*>& buckets = static_cast<SelectorNode*>(node)->buckets;
    for_each_watch(buckets, [](Watch* watch) { watch->selector = nullptr; });
    buckets.release();
  };
  const Handle handle = handle_of(selector, made);
  start(selector);
  return handle;
}

const void* watch(Handle handle, std::size_t hash, Site used) {
  auto* selector = static_cast<SelectorNode*>(resolve(handle, used));
  const Handle followed = selector->followed;
  if (!frame.observer) return read(followed, used);
  // First let it wake those who asked before: this asker already sees the new value.
  if (selector->state != State::clean && !selector->busy) refresh(selector);
  if (selector->watches >= selector->buckets.size()) grow(selector);
  auto* question = create_under<Watch>(frame.observer, Kind::plain);
  question->selector = selector;
  question->hash = hash;
  question->finalize = withdraw;
  insert(question);
  ++selector->watches;
  return peek(followed, used);
}

}  // namespace weft::detail
