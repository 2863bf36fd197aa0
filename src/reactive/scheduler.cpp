// A flush does, in order of urgency: waiting disposals, selectors, bindings, the commit, and then
// the app's effects. So an effect always finds the page up to date.

#include <exception>

#include <weft/base/restore.hpp>
#include <weft/reactive/effect.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

constexpr int most_laps = 1000;

/// Takes the next computation to update, if the queue's front still needs one. A stale owner goes
/// first, and leaves the front waiting: it may well dispose it.
Computation* next_job(Queue& queue) {
  if (Computation* owner = outermost_stale_owner(queue.front())) {
    // A memo is never queued, so a loop that passes through one counts its laps here.
    if (owner->kind == Kind::memo) owner->laps = static_cast<Computation*>(queue.front())->laps;
    return owner;
  }
  Node* node = queue.pop();
  return node && node->state != State::clean ? static_cast<Computation*>(node) : nullptr;
}

void run_next(Queue& queue) {
  Computation* job = next_job(queue);
  if (!job) return;
#if __cpp_exceptions
  runtime.job = job;
  try {
    run_job(job);
  } catch (...) {
    hand_over_failure();
  }
  runtime.job = nullptr;
#else
  run_job(job);
#endif
}

/// Does all that is waiting, except the app's effects.
void prepare_and_commit() {
  [[maybe_unused]] const auto repeatable = preparing(true);
  for (;;) {
    if (runtime.disposals.front()) {
      if (Node* node = runtime.disposals.pop()) dispose(node);
    } else if (runtime.selectors.front()) {
      runtime.run_selectors();
    } else if (runtime.late_selectors.front()) {
      run_next(runtime.late_selectors);
    } else if (runtime.bindings.front()) {
      run_next(runtime.bindings);
    } else if (runtime.commit) {
      runtime.commit();
      runtime.commit = nullptr;
    } else {
      return;
    }
  }
}

#if __cpp_exceptions
/// One effect's failure does not stop the others. The first is thrown when they have all run.
void run_effects() {
  std::exception_ptr first_failure;
  while (runtime.effects.front()) {
    try {
      run_next(runtime.effects);
    } catch (...) {
      if (first_failure) warn_of_exception("effect-failed: ");
      if (!first_failure) first_failure = std::current_exception();
    }
    try {
      prepare_and_commit();
    } catch (...) {
      if (!first_failure) throw;
      warn_of_exception("turn-failed: ");
      break;
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
}
#else
void run_effects() {
  while (runtime.effects.front()) {
    run_next(runtime.effects);
    prepare_and_commit();
  }
}
#endif

}  // namespace

Computation* outermost_stale_owner(const Node* node) {
  Node* stale = nullptr;
  for (Node* owner = node->owner; owner; owner = owner->owner) {
    if (owner->state != State::clean) stale = owner;
  }
  return static_cast<Computation*>(stale);
}

void run_job(Computation* job) {
  const bool again = std::exchange(job->last_flush, runtime.flushes) == runtime.flushes;
  runtime.laps = static_cast<std::uint16_t>(job->laps + (again ? 1 : 0));
  // Bindings get longer, so that the page shows where a loop of effects was stopped.
  if (runtime.laps > (job->kind == Kind::effect ? most_laps : 2 * most_laps)) [[unlikely]] {
    if (job->kind == Kind::memo) {
      dispose_children(job);  // It must stay stale, so nothing may wait for it.
    } else {
      job->state = State::clean;
    }
    ++runtime.epoch;
    fail("runaway: writes kept waking the code that made them, 1,000 times over");
  }
  [[maybe_unused]] const auto repeatable = preparing_to_run(job);
  refresh(job);
}

void settle() {
  if (runtime.pending) flush();
}

void settle_quietly() noexcept {
#if __cpp_exceptions
  try {
    settle();
  } catch (...) {
    warn_of_exception("turn-failed: ");
  }
#else
  settle();
#endif
}

void run_batch(FunctionRef<void()> work) {
  or_undo(
      [&] {
        const Restore held(runtime.held, true);
        work();
      },
      settle_quietly);
  settle();
}

void dispose_later(Node* node) noexcept {
  runtime.pending = true;
  if (!node->queued) runtime.disposals.push(node);
}

void request_commit(void (*commit)()) noexcept {
  runtime.pending = true;
  runtime.commit = commit;
}

}  // namespace weft::detail

void weft::flush() {
  using namespace detail;
  if (runtime.held || runtime.depth > 0) return;
  const Restore held(runtime.held, true);
  const Restore laps(runtime.laps, 0);
  // Whatever a failure leaves waiting is retried by the next write, not by every read.
  runtime.pending = false;
  const Restore pending(runtime.pending, false);
  ++runtime.flushes;
  prepare_and_commit();
  run_effects();
}
