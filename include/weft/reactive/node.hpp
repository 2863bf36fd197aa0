#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include <weft/base/build.hpp>
#include <weft/base/memory.hpp>
#include <weft/reactive/origin.hpp>

/// The reactive graph's untyped core. A node is one pooled block that never moves: a header from
/// this file, or one derived from it, followed by a typed payload such as a value or a closure.
namespace weft::detail {

/// Names a node by slot and generation, so that using a dead one is caught. Zero names none.
enum class Handle : std::uint64_t {};  // NOLINT(performance-enum-size)

enum class Kind : std::uint8_t {
  plain,  ///< only owns, or is only owned
  cleanup,
  context,
  watch,  ///< a question put to a selector
  // Sources:
  signal,
  field,
  // Computations, which are sources too. A flush runs the last three, in this order.
  memo,
  selector,
  binding,
  effect,
};

enum class State : std::uint8_t {
  clean,
  check,   ///< a memo that it read may have changed
  failed,  ///< a memo that threw: it must run again, but its sources are verified first
  dirty,   ///< something that it read has changed
};

struct Link;

struct Node {
  Node* owner;
  Node* older;  ///< siblings, in order of creation
  Node* newer;
  Node* newest_child;
  union {
    Node* next_queued;
    Link* resume;  ///< memos are never queued; marking keeps its stack here
  };
  void (*finalize)(Node*);  ///< releases what the header holds
  void (*destroy_payload)(Node*);
  std::uint32_t size;
  std::uint32_t slot;  ///< one more than its index, or zero if it has no handle
  Kind kind;
  State state;
  bool busy;    ///< in use further up the stack, so disposal only marks it `doomed`
  bool doomed;  ///< to be disposed as soon as it is not busy
  bool queued;
  bool dead;    ///< disposed while queued; the queue frees its memory
  bool kept;    ///< survives its owner's next run, and so do its older siblings
  bool sealed;  ///< a copy of another value, so the app may not write it
};

struct Source : Node {
  Link* first_reader;
  Link* last_reader;
  void* value;
};

struct Computation : Source {
  Link* first_source;
  /// While it runs, the last source read so far. While it is verified, the link that led here.
  Link* cursor;
  /// Returns whether its value changed.
  bool (*compute)(Computation*);
  std::uint32_t run;   ///< counts its runs
  std::uint32_t told;  ///< the epoch in which its staleness was passed on
  std::uint16_t last_flush;
  std::uint16_t laps;  ///< how often the writes that led here came round to a node again
};

/// Makes a node the current owner's newest child.
void adopt(Node* node, Kind kind, std::size_t size) noexcept;
void adopt(Node* node, Kind kind, std::size_t size, Node* owner) noexcept;

/// A zeroed header with room for its payload. Out of line, so that each use costs the app one call.
template <class Header>
[[gnu::noinline]] Header* create(Kind kind, std::size_t size = sizeof(Header)) {
  auto* node = new (allocate(size)) Header{};
  adopt(node, kind, size);
  return node;
}

/// The same, under a given owner.
template <class Header>
Header* create_under(Node* owner, Kind kind, std::size_t size = sizeof(Header)) {
  auto* node = new (allocate(size)) Header{};
  adopt(node, kind, size, owner);
  return node;
}

template <class Header, class Payload>
inline constexpr std::size_t payload_offset =
    (sizeof(Header) + alignof(Payload) - 1) / alignof(Payload) * alignof(Payload);

template <class Header, class Payload>
inline constexpr std::size_t node_size = payload_offset<Header, Payload> + sizeof(Payload);

template <class Header, class Payload>
Payload* payload(Node* node) {
  static_assert(alignof(Payload) <= pool_alignment,
                "weft: a value or capture aligned past 16 bytes must be held by a pointer");
  return reinterpret_cast<Payload*>(reinterpret_cast<char*>(node) +
                                    payload_offset<Header, Payload>);
}

/// Constructs a node's payload. If that throws, the node stays inert until its owner ends.
template <class Header, class Payload, class... Args>
Payload* emplace(Node* node, Args&&... args) {
  // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): a value may be a pointer
  auto* made = new (payload<Header, Payload>(node)) Payload(std::forward<Args>(args)...);
  if constexpr (!std::is_trivially_destructible_v<Payload>) {
    node->destroy_payload = [](Node* dying) { payload<Header, Payload>(dying)->~Payload(); };
  }
  return made;
}

/// Creates a node whose payload is a copy of `value`.
template <class Header, class T>
Header* create_with(Kind kind, T&& value) {
  auto* node = create<Header>(kind, node_size<Header, std::decay_t<T>>);
  emplace<Header, std::decay_t<T>>(node, std::forward<T>(value));
  return node;
}

/// The node's handle, issued on first request. `made` is where the app made it.
Handle handle_of(Node* node);
Handle handle_of(Node* node, Origin made);
Origin origin_of(Handle handle);

/// The node that a handle names. If it is gone, `find` returns null and `resolve` fails.
Node* find(Handle handle) noexcept;
Node* resolve(Handle handle, Site used);

/// As `find`, but it fails on the wrong thread, where null would be a lie.
Node* find_here(Handle handle, Site used);

}  // namespace weft::detail
