#pragma once

#include <cstdint>

#include <weft/base/function.hpp>
#include <weft/reactive/node.hpp>

/// What the typed API, and modules that add their own kinds of node, do to the graph.
namespace weft::detail {

/// Who owns what is made, and who depends on what is read.
struct Frame {
  Node* owner;
  Computation* observer;
  bool describing;  ///< a view function is running, so an untracked read is likely a mistake
};

extern constinit thread_local Frame frame;

/// Counts a level of nesting, and fails past the limit. Nothing is flushed while one is open.
class [[nodiscard]] Nesting {
 public:
  Nesting();
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting();
};

/// The up-to-date value of a signal or memo. `read` also tracks it.
const void* read(Handle handle, Site used);
const void* peek(Handle handle, Site used);

/// Makes the observer, if there is one, depend on `source`.
void track(Source* source, Site used);

/// Brings a stale computation up to date.
void refresh(Computation* node);

/// Marks what depends on `source`, or `node` itself. Nothing runs until `settle`.
void notify(Source* source) noexcept;
void invalidate(Computation* node) noexcept;

/// Flushes what has been marked, unless a batch or a callback is open.
void settle();

/// The same where nothing may be thrown: a failure becomes a warning.
void settle_quietly() noexcept;

/// Runs a new computation for the first time. If that fails, it is disposed.
void start(Computation* node);

/// Runs `work` with the flush held back until it ends, even by an exception.
void run_batch(FunctionRef<void()> work);

/// Runs `work` untracked, with `owner` owning what it makes. `owner` outlives the call.
void run_under(Node* owner, FunctionRef<void()> work);

/// Disposes a node and all that it owns: now, or before the next job of a flush.
void dispose(Node* node) noexcept;
void dispose_later(Node* node) noexcept;
void dispose_children(Node* node) noexcept;

/// Asks for `commit` to be called once the bindings have run, before the app's effects. If it
/// throws, the next flush calls it again.
void request_commit(void (*commit)()) noexcept;

}  // namespace weft::detail
