// A write marks what may be affected, and a read verifies it. Both walks are loops that keep their
// stacks in the nodes, so neither allocates nor recurses.

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

constexpr std::uint32_t deepest_nesting = 1000;
constexpr int most_memo_repeats = 1000;

[[gnu::noinline]] void add_link(Source* source, Computation* reader, Link*& position) {
  Link* last = source->last_reader;
  if (last && last->reader == reader && last->live()) return;
  position = new (allocate(sizeof(Link))) Link{.source = source,
                                               .reader = reader,
                                               .next_source = position,
                                               .previous_reader = last,
                                               .next_reader = nullptr,
                                               .run = reader->run,
                                               .unreached = 0};
  (last ? last->next_reader : source->first_reader) = position;
  reader->cursor = source->last_reader = position;
}

/// A run usually reads what the last one did, in the same order, and so reuses its links.
[[gnu::always_inline]] inline void link(Source* source, Computation* reader) {
  Link* cursor = reader->cursor;
  Link*& next = cursor ? cursor->next_source : reader->first_source;
  if (next && next->source == source) {
    next->run = reader->run;
    reader->cursor = next;
  } else if (!cursor || cursor->source != source) {
    add_link(source, reader, next);
  }
}

/// Passes a node's staleness on, depth first, and queues the reactions that it reaches.
[[gnu::always_inline]] inline void tell(Computation* node) noexcept {
  const std::uint32_t epoch = runtime.epoch;
  Link* next = nullptr;
  Link* postponed = nullptr;
  for (;;) {
    if (node->told != epoch) {
      node->told = epoch;
      if (node->kind != Kind::memo) {
        enqueue(node);
      } else if (node->first_reader) {
        if (next) next->source->resume = std::exchange(postponed, next);
        next = node->first_reader;
      }
    }
    const Link* link = nullptr;
    do {
      if (!next) {
        if (!postponed) return;
        next = std::exchange(postponed, postponed->source->resume);
      }
      link = std::exchange(next, next->next_reader);
    } while (!link->live());
    node = link->reader;
    if (node->state == State::clean) node->state = State::check;
  }
}

/// Runs a busy node. If its value changes, its readers go from `check` to `dirty`.
[[gnu::always_inline]] inline void run(Computation* node) {
  if (node->newest_child) dispose_children(node);
  if (node->doomed) return;
  const bool first_run = node->run++ == 0;
  node->state = State::clean;
  node->told = 0;
  node->cursor = nullptr;
  frame.owner = frame.observer = node;
  count(node->kind == Kind::memo ? Metric::derived_calls : Metric::effect_runs);
  const bool changed = or_undo([&] { return node->compute(node); }, [&] { abandon_run(node); });
  if (node->cursor ? node->cursor->next_source : node->first_source) drop_unread_sources(node);
  if (changed) {
    for (const Link* link = node->first_reader; link; link = link->next_reader) {
      if (link->live()) link->reader->state = State::dirty;
    }
  } else if (node->kind == Kind::memo && !first_run) {
    count(Metric::propagation_prunes);
  }
}

/// Runs a memo on behalf of the reader at the end of `link`.
[[gnu::always_inline]] inline void run_for(Computation* memo, [[maybe_unused]] const Link* link) {
#if __cpp_exceptions
  try {
    run(memo);
  } catch (...) {
    // The exception belongs in the reader's own code, which may catch it.
    hold_failure(memo);
    link->reader->state = State::dirty;
  }
#else
  run(memo);
#endif
}

/// From here on, a write that reaches the node marks it afresh.
[[gnu::always_inline]] inline void begin_verifying(Computation* node) noexcept {
  node->busy = true;
  node->told = 0;
  if (node->state == State::check) node->state = State::clean;
}

/// Updates the memos that `root` read, in order, until one of them changes.
[[gnu::always_inline]] inline void verify(Computation* root) {
  Computation* node = root;
  Link* link = root->first_source;
  for (;;) {
    while (link && node->state != State::dirty) {
      Source* source = link->source;
      if (!source->busy && source->state == State::clean) {
        link = link->next_source;
      } else if (source->busy || (exceptions && link->unreached == link->run)) {
        // Perhaps a cycle, or a memo behind a guard that a failed run did not pass. Running the
        // reader shows whether it still reads this source.
        node->state = State::dirty;
      } else {
        node = static_cast<Computation*>(source);
        begin_verifying(node);
        node->cursor = std::exchange(link, node->first_source);
      }
    }
    if (node == root) return;
    Link* back = node->cursor;
    if (node->state >= State::failed) run_for(node, back);
    end_busy(node);
    node = back->reader;
    link = back->next_source;
  }
}

/// Updates a memo that is stale, or may be, and returns it.
[[gnu::noinline]] Source* read_stale(Handle handle, Site used) {
  if (runtime.selectors.front()) runtime.run_selectors();
  // A memo that writes can make itself stale again, and any callback can dispose it.
  for (int repeats = 0;; ++repeats) {
    auto* memo = static_cast<Computation*>(resolve(handle, used));
    if (memo->busy) fail_at("cycle: a memo depends on itself", used);
    if (memo->state == State::clean) return memo;
    if (repeats == most_memo_repeats) fail_at("runaway: a memo keeps changing its own input", used);
    or_undo(
        [&] {
          if constexpr (exceptions) {
            if (runtime.failed_memo == memo) throw_held_failure();
          }
          refresh(memo);
        },
        [&] {
          ++runtime.epoch;  // The reader may catch this, and be clean while the memo is not.
          if (frame.observer && find(handle)) link(memo, frame.observer);
          settle_quietly();
        });
    if (runtime.depth == 0) settle();
  }
}

[[gnu::always_inline]] inline Source* up_to_date(Handle handle, Site used) {
  const Slot* slot = slot_of(handle);
  if (!slot) fail_handle(handle, used);
  auto* source = static_cast<Source*>(slot->node);
  const bool fresh = source->kind != Kind::memo ||
                     (source->state == State::clean && !source->busy && !runtime.selectors.front());
  return fresh ? source : read_stale(handle, used);
}

[[gnu::cold]] void warn_of_frozen_read(Site used) {
  warn(
      Diagnostic{"frozen-read: a view function read a signal outside any binding, so what it "
                 "shows will not update. Pass the signal or a lambda, or call peek()"}
          .add_site("read", used));
}

}  // namespace

Nesting::Nesting() {
  if (runtime.depth >= deepest_nesting) fail("too-deep: nested past 1,000 levels");
  ++runtime.depth;
}

Nesting::~Nesting() { --runtime.depth; }

void drop_unread_sources(Computation* node) noexcept {
  Link*& unread = node->cursor ? node->cursor->next_source : node->first_source;
  for (Link* link = std::exchange(unread, nullptr); link;) {
    Link* previous = link->previous_reader;
    Link* next = link->next_reader;
    (previous ? previous->next_reader : link->source->first_reader) = next;
    (next ? next->previous_reader : link->source->last_reader) = previous;
    deallocate(std::exchange(link, link->next_source), sizeof(Link));
  }
}

void refresh(Computation* node) {
  const Nesting nesting;
  const Restore outer(frame, {});
  const bool unsure = node->state != State::dirty;
  begin_verifying(node);
  or_undo(
      [&] {
        if (unsure) verify(node);
        if (node->state >= State::failed) run(node);
      },
      [&] { end_busy(node); });
  end_busy(node);
}

void start(Computation* node) {
  or_undo(
      [&] {
        const Nesting nesting;
        const Restore outer(frame, {});
        [[maybe_unused]] const auto repeatable = preparing_to_run(node);
        node->busy = true;
        run(node);
      },
      [&] {
        node->busy = false;
        dispose(node);
        settle_quietly();
      });
  end_busy(node);
  settle();
}

void invalidate(Computation* node) noexcept {
  runtime.pending = true;
  node->state = State::dirty;
  tell(node);
}

void notify(Source* source) noexcept {
  if constexpr (exceptions) {
    if (runtime.failed_memo) forget_failure();
  }
  for (const Link* link = source->first_reader; link; link = link->next_reader) {
    if (link->live()) invalidate(link->reader);
  }
}

void track(Source* source, [[maybe_unused]] Site used) {
  if (frame.observer) {
    link(source, frame.observer);
  } else if (development && frame.describing) {
    warn_of_frozen_read(used);
  }
}

const void* read(Handle handle, Site used) {
  Source* source = up_to_date(handle, used);
  track(source, used);
  return source->value;
}

const void* peek(Handle handle, Site used) {
  const Restore untracked(frame.observer, nullptr);
  return up_to_date(handle, used)->value;
}

}  // namespace weft::detail
