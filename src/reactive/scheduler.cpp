// A flush does, in order of urgency: waiting disposals, selectors, bindings, the commit, and then
// the app's effects. So an effect always finds the page up to date.

#include <exception>

#include <weft/base/restore.hpp>
#include <weft/reactive/effect.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

constexpr int most_laps = 1000;

Computation* outermost_stale_owner(const Node* node) {
  Node* stale = nullptr;
  for (Node* owner = node->owner; owner; owner = owner->owner) {
    if (owner->state != State::clean) stale = owner;
  }
  return static_cast<Computation*>(stale);
}

/// Takes the next computation to update, if the queue's front still needs one. A stale owner goes
/// first, and leaves the front waiting: it may well dispose it.
Computation* next_job(Queue& queue) {
  if (Computation* owner = outermost_stale_owner(queue.front())) return owner;
  Node* node = queue.pop();
  return node && node->state != State::clean ? static_cast<Computation*>(node) : nullptr;
}

void run_job(Computation* job) {
  const bool again = std::exchange(job->last_flush, runtime.flushes) == runtime.flushes;
  runtime.laps = static_cast<std::uint16_t>(job->laps + (again ? 1 : 0));
  // Bindings get longer, so that the page shows where a loop of effects was stopped.
  if (runtime.laps > (job->kind == Kind::effect ? most_laps : 2 * most_laps)) [[unlikely]] {
    job->state = State::clean;
    ++runtime.epoch;
    fail("runaway: writes kept waking the code that made them, 1,000 times over");
  }
  refresh(job);
}

/// Does one job of the prepare step. If it fails, it stays dirty and waits for the next flush.
void prepare(Queue& queue) {
  if (Computation* job = next_job(queue)) {
    or_undo([&] { run_job(job); },
            [&] {
              if (job->kind != Kind::memo && job->state != State::clean) enqueue(job);
            });
  }
}

/// Does all that is waiting, except the app's effects.
void prepare_and_commit() {
  for (;;) {
    if (runtime.disposals.front()) {
      if (Node* node = runtime.disposals.pop()) dispose(node);
    } else if (runtime.selectors.front()) {
      prepare(runtime.selectors);
    } else if (runtime.bindings.front()) {
      prepare(runtime.bindings);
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
      if (Computation* job = next_job(runtime.effects)) run_job(job);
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
    if (Computation* job = next_job(runtime.effects)) run_job(job);
    prepare_and_commit();
  }
}
#endif

}  // namespace

void run_selectors() {
  if (runtime.selecting) return;
  const Restore selecting(runtime.selecting, true);
  while (runtime.selectors.front()) {
    auto* selector = static_cast<Computation*>(runtime.selectors.pop());
    if (!selector || selector->state == State::clean) continue;
    // The flush finishes any selector that must wait for its owner, or that fails here.
    runtime.bindings.push(selector);
    if (!selector->busy && !outermost_stale_owner(selector)) refresh(selector);
  }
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

#if __cpp_exceptions
void warn_of_exception(const char* context) noexcept {
  try {
    throw;
  } catch (const std::exception& error) {
    warn({context, error.what()});
  } catch (...) {
    warn({context, "an exception of unknown type"});
  }
}
#endif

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
