#include <weft/reactive/scope.hpp>

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

#include "runtime.hpp"

namespace weft {

using namespace detail;

namespace {

bool encloses_running_code(const Node* scope) {
  for (const Node* node = frame.owner; node; node = node->owner) {
    if (node == scope) return true;
  }
  return false;
}

}  // namespace

Scope::Scope(Site made) {
  auto* node = create<Node>(Kind::plain);
  count(Metric::scopes_created);
  node->finalize = [](Node*) { count(Metric::scopes_disposed); };
  handle_ = or_undo([&] { return handle_of(node, made); }, [&] { detail::dispose(node); });
}

Scope::~Scope() {
  if (from_another_thread(handle_)) {
    warn({"wrong-thread: a Scope was destroyed on another thread, so it lasts until its own ends"});
  }
  Node* node = find(handle_);
  if (!node) return;
  // Otherwise this cannot wait as `dispose` does: its cleanups may refer to neighbouring locals.
  if (runtime.depth > 0 && encloses_running_code(node)) {
    dispose_later(node);
  } else {
    detail::dispose(node);
    settle_quietly();
  }
}

void Scope::dispose(Site used) const {
  Node* node = find_here(handle_, used);
  if (!node) return;
  if (runtime.depth > 0) {
    dispose_later(node);
  } else {
    detail::dispose(node);
    settle();
  }
}

}  // namespace weft
