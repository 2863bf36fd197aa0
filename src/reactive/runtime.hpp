#pragma once

#include <cstddef>
#include <cstdint>

#include <weft/base/error.hpp>
#include <weft/base/meter.hpp>
#include <weft/reactive/graph.hpp>

/// The state that this module's files share. Its invariants:
///
/// - If a computation is stale and `told` in this epoch, its readers are stale too, and it is
///   queued unless it is a memo. That lets marking stop there.
/// - A link is live if its `run` equals its reader's. Any other is left from the run before the one
///   in progress, and is either read again or dropped at the end.
/// - A busy node is never freed, and a queued one is freed only by its queue.
namespace weft::detail {

#if __cpp_exceptions
inline constexpr bool exceptions = true;
#else
inline constexpr bool exceptions = false;
#endif

/// An edge, in two lists at once: its source's readers, and its reader's sources in read order.
struct Link {
  Source* source;
  Computation* reader;
  Link* next_source;
  Link* previous_reader;
  Link* next_reader;
  std::uint32_t run;
  std::uint32_t unreached;  ///< the last run that threw before it could read this source

  bool live() const { return run == reader->run; }
};

class Queue {
 public:
  Node* front() const { return front_; }

  void push(Node* node) {
    node->queued = true;
    node->next_queued = nullptr;
    (front_ ? back_->next_queued : front_) = node;
    back_ = node;
  }

  /// Adds a node to a queue that is in order of `rank`.
  void insert(Node* node, auto rank) {
    if (!front_ || rank(back_) <= rank(node)) return push(node);
    Node** place = &front_;
    while (rank(*place) < rank(node)) place = &(*place)->next_queued;
    node->queued = true;
    node->next_queued = std::exchange(*place, node);
  }

  /// Returns the front node, or null if that was disposed while it waited.
  Node* pop() {
    Node* node = front_;
    front_ = node->next_queued;
    node->queued = false;
    if (!node->dead) return node;
    deallocate(node, node->size);
    return nullptr;
  }

  /// Empties the queue, and calls `take` with each node that is still alive.
  void drain(auto take) {
    while (front_) {
      if (Node* node = pop()) take(node);
    }
  }

 private:
  Node* front_ = nullptr;
  Node* back_ = nullptr;
};

struct Slot {     // NOLINT(bugprone-tagged-union-member-count): `handle` is not a tag.
  Handle handle;  ///< while it is free, the handle that it will issue next
  union {
    Node* node;
    std::uint32_t next_free;
  };
};

struct Runtime {
  StaticBuffer<Slot> slots;
  std::uint32_t free_slot = 0;  ///< one more than its index, or zero
  std::uint32_t thread_tag = 0;

  std::uint32_t depth = 0;  ///< callbacks in progress
  bool held = false;        ///< a batch or a flush is in progress
  std::uint32_t epoch = 1;
  std::uint16_t flushes = 0;
  std::uint16_t laps = 0;  ///< of the job in progress
  bool pending = false;    ///< there is work that no flush has tried yet
  bool selecting = false;
  std::uint32_t last_rank = 0;
  bool ending = false;

  Queue disposals, selectors, bindings, effects;
  Queue late_selectors;  ///< those that must wait for a stale owner
  void (*commit)() = nullptr;

  /// Runs the waiting selectors, so that the memos which ask them are marked before one is read.
  /// The first selector sets it, so that an app with none does not carry the code.
  void (*run_selectors)() = nullptr;

  /// A memo that threw while it was verified for a reader that is about to run.
  Computation* failed_memo = nullptr;

  /// What a flush is running, or was when it threw. Kept only where there are exceptions.
  Computation* job = nullptr;

  Node root{};    ///< owns what is made outside any scope
  Source gone{};  ///< stands in for a disposed source in its readers' lists
};

extern constinit thread_local Runtime runtime;

/// Arranges for the root's nodes to be freed when this thread ends, and tags its handles.
void begin_thread() noexcept;

void release_handle(Node* node) noexcept;
bool from_another_thread(Handle handle) noexcept;
[[noreturn]] void fail_handle(Handle handle, Site used);

inline constexpr std::uint64_t slot_mask = 0xffffff;

inline Slot* slot_of(Handle handle) noexcept {
  const auto index = static_cast<std::size_t>(static_cast<std::uint64_t>(handle) & slot_mask);
  const bool valid = index < runtime.slots.size() && runtime.slots[index].handle == handle;
  return valid ? &runtime.slots[index] : nullptr;
}

/// Drops the links after the node's cursor, or all of them if it has none.
void drop_unread_sources(Computation* node) noexcept;

/// Disposes a node and takes it from its owner, even if it is busy and so lives on for now.
void evict(Node* node) noexcept;

/// Ends a node's busy spell, and carries out a disposal that was waiting for that.
inline void end_busy(Node* node) noexcept {
  node->busy = false;
  if (node->doomed) [[unlikely]]
    dispose(node);
}

inline void enqueue(Computation* node) noexcept {
  node->laps = runtime.laps;
  if (node->queued) return;
  (node->kind == Kind::effect    ? runtime.effects
   : node->kind == Kind::binding ? runtime.bindings
                                 : runtime.selectors)
      .push(node);
}

/// An effect is the app's own code wherever it runs, and is never run again for a fault.
[[nodiscard]] inline auto preparing_to_run(const Computation* node) noexcept {
  return preparing(development && meter.preparing && node->kind != Kind::effect);
}

Computation* outermost_stale_owner(const Node* node);

/// Updates a computation that was queued, and fails if that keeps happening.
void run_job(Computation* job);

// The rest exist only where there are exceptions.

/// Leaves a computation that threw ready to run again.
void abandon_run(Computation* node) noexcept;

/// Keeps the exception in flight as `runtime.failed_memo`'s, so that reading it need not run it.
void hold_failure(Computation* memo) noexcept;
[[noreturn]] void throw_held_failure();
void forget_failure() noexcept;

/// Gives the exception in flight to the `Catcher` of `runtime.job`, or else throws it on.
void hand_over_failure();

/// Reports the exception in flight, where it cannot be thrown on.
void warn_of_exception(const char* context) noexcept;

}  // namespace weft::detail
