// What the graph does about exceptions. A build without them leaves this file out.

#include <exception>
#include <utility>

#include <weft/base/uncaught.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

/// Its destructor does nothing, as the graph can be used after the thread's variables have ended.
union HeldFailure {
  constexpr HeldFailure() : none() {}
  ~HeldFailure() {}  // NOLINT(modernize-use-equals-default): that would delete it.

  bool none;
  std::exception_ptr exception;  ///< while there is a `runtime.failed_memo`
};

constinit thread_local HeldFailure held_failure;

/// Questions to selectors stay, like links: a new answer is a reason to try again.
void dispose_partial_work(Computation* node) noexcept {
  for (const Node* watch = nullptr;;) {
    Node* child = watch ? watch->older : node->newest_child;
    if (!child || child->kept) return;
    if (child->kind == Kind::watch) {
      watch = child;
    } else {
      evict(child);
    }
  }
}

}  // namespace

void abandon_run(Computation* node) noexcept {
  dispose_partial_work(node);
  // The failure may have nothing to do with what it read, so its earlier sources still wake it.
  for (Link* link = node->first_source; link; link = link->next_source) {
    if (!link->live()) link->run = link->unreached = node->run;
  }
  // An app's effect is not retried: it may have done half of its work.
  if (node->kind == Kind::memo) {
    node->state = State::failed;
    node->value = nullptr;
  } else if (node->kind == Kind::binding) {
    node->state = State::dirty;
    enqueue(node);
  }
  ++runtime.epoch;
}

void hold_failure(Computation* memo) noexcept {
  forget_failure();
  new (&held_failure.exception) std::exception_ptr(std::current_exception());
  runtime.failed_memo = memo;
}

void throw_held_failure() {
  const std::exception_ptr exception = held_failure.exception;
  forget_failure();
  std::rethrow_exception(exception);
}

void forget_failure() noexcept {
  if (std::exchange(runtime.failed_memo, nullptr)) held_failure.exception.~exception_ptr();
}

void warn_of_exception(const char* context) noexcept { warn(describe_exception(context)); }

}  // namespace weft::detail
