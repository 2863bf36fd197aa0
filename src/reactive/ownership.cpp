// The tree of owners, and disposal.

#include <weft/reactive/scope.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

void detach(Node* node) noexcept {
  if (!node->owner) return;
  (node->newer ? node->newer->older : node->owner->newest_child) = node->older;
  if (node->older) node->older->newer = node->newer;
  node->owner = nullptr;
}

void run_cleanup(Cleanup* cleanup) noexcept {
  if (!cleanup->action || runtime.ending) return;
#if __cpp_exceptions
  [[maybe_unused]] const auto repeatable = preparing(false);
  try {
    cleanup->action(cleanup);
  } catch (...) {
    warn_of_exception("cleanup-failed: ");
  }
#else
  cleanup->action(cleanup);
#endif
}

void unlink(Source* source) noexcept {
  // Taking a link out of its reader's list would need a search, so it stays until the next run.
  for (Link* link = source->first_reader; link;) {
    link->source = &runtime.gone;
    link->previous_reader = nullptr;
    link = std::exchange(link->next_reader, nullptr);
  }
  if (source->kind < Kind::memo) return;
  auto* computation = static_cast<Computation*>(source);
  computation->cursor = nullptr;
  drop_unread_sources(computation);
}

/// Frees a node that has no children left.
void destroy(Node* node) noexcept {
  frame.owner = node->owner;  // for a cleanup, or the payload's destructor
  detach(node);
  if constexpr (exceptions) {
    if (node == runtime.failed_memo) forget_failure();
    if (node == runtime.job) runtime.job = nullptr;
  }
  if (node->kind >= Kind::signal) unlink(static_cast<Source*>(node));
  if (node->kind == Kind::cleanup) run_cleanup(static_cast<Cleanup*>(node));
  if (node->finalize) node->finalize(node);
  if (node->destroy_payload) node->destroy_payload(node);
  if (node->queued) {
    node->dead = runtime.pending = true;
  } else {
    deallocate(node, node->size);
  }
}

/// Starts a node's disposal, or leaves it to whoever is using the node.
bool claim(Node* node) noexcept {
  if (node->busy) {
    node->doomed = true;
    return false;
  }
  node->busy = true;
  if (node->slot != 0) release_handle(node);
  return true;
}

}  // namespace

void adopt(Node* node, Kind kind, std::size_t size) noexcept {
  if (!frame.owner && runtime.thread_tag == 0) begin_thread();
  adopt(node, kind, size, frame.owner ? frame.owner : &runtime.root);
}

void adopt(Node* node, Kind kind, std::size_t size, Node* owner) noexcept {
  node->kind = kind;
  node->state = kind == Kind::memo ? State::dirty : State::clean;
  node->size = static_cast<std::uint32_t>(size);
  node->owner = owner;
  node->older = std::exchange(owner->newest_child, node);
  if (node->older) node->older->newer = node;
}

void dispose(Node* node) noexcept {
  if (!claim(node)) return;
  // Cleanups and destructors are app code: they run untracked, and their writes wait.
  const Restore untracked(frame, {});
  const Restore in_callback(runtime.depth, runtime.depth + 1);
  for (const Node* root = node;;) {
    if (Node* child = node->newest_child) {
      if (claim(child)) {
        node = child;
      } else {
        detach(child);
      }
    } else if (node == root) {
      destroy(node);
      return;
    } else {
      destroy(std::exchange(node, node->owner));
    }
  }
}

void evict(Node* node) noexcept {
  if (node->busy) detach(node);
  dispose(node);
}

void dispose_children(Node* node) noexcept {
  while (node->newest_child && !node->newest_child->kept) evict(node->newest_child);
}

void run_under(Node* owner, FunctionRef<void()> work) {
  const Restore owned(frame, {.owner = owner, .describing = frame.describing && !frame.observer});
  if (owner->busy) {
    work();
    return;
  }
  owner->busy = true;
  or_undo(work, [&] {
    end_busy(owner);
    settle_quietly();
  });
  const bool doomed = owner->doomed;
  end_busy(owner);
  if (doomed) settle();
}

void* find_provided(const void* type) noexcept {
  for (Node* node = frame.owner; node; node = node->owner) {
    if (node->kind != Kind::context) continue;
    const auto* provider = static_cast<Provider*>(node);
    if (provider->type == type) return provider->value;
  }
  return nullptr;
}

constinit thread_local void (*named_cleanup_observer)(std::string_view) = nullptr;

}  // namespace weft::detail
