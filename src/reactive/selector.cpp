#include <weft/reactive/selector.hpp>

#include <weft/base/restore.hpp>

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

void wake_all(const SelectorNode* selector) {
  for_each_watch(selector->buckets,
                 [](const Watch* watch) { invalidate(static_cast<Computation*>(watch->owner)); });
}

void move_selection(SelectorNode* selector) {
  const std::size_t hash = selector->hash(read(selector->followed, {}));
  wake(selector, std::exchange(selector->selected_hash, hash));
  wake(selector, hash);
  if (exceptions && std::exchange(selector->blind, false)) wake_all(selector);
}

bool follow(Computation* node) {
  auto* selector = static_cast<SelectorNode*>(node);
  // The source may have ended since it changed.
  if (!find(selector->followed)) return false;
#if __cpp_exceptions
  try {
    move_selection(selector);
  } catch (...) {
    // The exception belongs to those who ask, and they meet it when they look at the value.
    selector->blind = true;
    wake_all(selector);
    if (Node* followed = find(selector->followed)) track(static_cast<Source*>(followed), {});
  }
#else
  move_selection(selector);
#endif
  return false;
}

std::uint32_t rank_of(const Node* node) { return static_cast<const SelectorNode*>(node)->rank; }

void run_or_postpone(SelectorNode* selector) {
  if (selector->state == State::clean) return;
  const auto postpone = [=] { runtime.late_selectors.push(selector); };
  // Following a signal runs none of the app's code, so it need not wait for an owner.
  if (selector->busy || (selector->rank != 0 && outermost_stale_owner(selector))) return postpone();
  // A selector's own run does not throw, so after a failure it has not run, and still exists.
  or_undo([=] { run_job(selector); }, postpone);
}

void run_selectors() {
  if (runtime.selecting) return;
  const Restore selecting(runtime.selecting, true);
  const Restore laps(runtime.laps, runtime.laps);
  Queue ranked;
  for (;;) {
    runtime.selectors.drain([&](Node* node) { ranked.insert(node, rank_of); });
    if (!ranked.front()) return;
    auto* selector = static_cast<SelectorNode*>(ranked.pop());
    if (!selector) continue;
    or_undo([=] { run_or_postpone(selector); },
            [&] { ranked.drain([](Node* node) { runtime.late_selectors.push(node); }); });
  }
}

}  // namespace

Handle make_selector(Handle followed, std::size_t (*hash)(const void*), Site made) {
  runtime.run_selectors = run_selectors;
  const bool derived = resolve(followed, made)->kind == Kind::memo;
  auto* selector = create<SelectorNode>(Kind::selector);
  selector->rank = derived ? ++runtime.last_rank : 0;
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
  // It waits for a stale owner, whose own memos may ask it. So verifying that owner must run it.
  if (derived && frame.observer && find(handle)) track(selector, made);
  return handle;
}

const void* watch(Handle handle, std::size_t hash, Site used) {
  const auto named = [&] { return static_cast<SelectorNode*>(resolve(handle, used)); };
  SelectorNode* selector = named();
  const Handle followed = selector->followed;
  if (!frame.observer) return read(followed, used);
  // First let it wake those who asked before: this asker already sees the new value. Each of
  // these steps can run the app's memos, which may dispose it.
  if (runtime.selectors.front()) {
    run_selectors();
    selector = named();
  }
  if (selector->state != State::clean && !selector->busy) {
    refresh(selector);
    selector = named();
  }
  if (selector->watches >= selector->buckets.size()) grow(selector);
  auto* question = create_under<Watch>(frame.observer, Kind::watch);
  question->selector = selector;
  question->hash = hash;
  question->finalize = withdraw;
  insert(question);
  ++selector->watches;
  return peek(followed, used);
}

}  // namespace weft::detail
