// A handle's bits, from the lowest: slot (24), thread (8), generation (32). A development build
// spends the generation's top 12 on the source line that made the node, which so outlives it.

#include <cstdint>

#include "runtime.hpp"

namespace weft::detail {
namespace {

constexpr int thread_shift = 24;
constexpr int generation_shift = 32;
constexpr int site_shift = 52;
constexpr std::uint64_t without_site = development ? (std::uint64_t{1} << site_shift) - 1 : ~0ULL;

std::uint64_t bits(Handle handle) { return static_cast<std::uint64_t>(handle); }

#if WEFT_DEVELOPMENT
constexpr std::uint32_t site_count = 1U << (64 - site_shift);

/// An open-addressed set. Entry 0 stays empty, for sites that find no room.
constinit thread_local Origin origins[site_count];

std::uint64_t site_index(Origin origin) {
  const Site site = origin.site;
  constexpr std::uint32_t most_probes = 32;
  const std::uint32_t hash = site.line() * 613 + site.column() * 31;
  for (std::uint32_t probe = 0; probe < most_probes; ++probe) {
    const std::uint32_t index = (hash + probe) % (site_count - 1) + 1;
    Origin& entry = origins[index];
    if (entry.site.line() == 0) entry = origin;
    if (entry.site.line() == site.line() && entry.site.file_name() == site.file_name() &&
        entry.type == origin.type) {
      return index;
    }
  }
  return 0;
}
#else
std::uint64_t site_index(Origin /*origin*/) { return 0; }
#endif

void add_free_slot() {
  const std::size_t index = runtime.slots.size();
  if (index > slot_mask) fail("too-many-nodes: a thread holds at most 16,777,216 handles");
  runtime.slots.push_back({.handle = Handle{index | runtime.thread_tag << thread_shift}});
  runtime.free_slot = static_cast<std::uint32_t>(index) + 1;
}

}  // namespace

Handle handle_of(Node* node) {
  if (node->slot != 0) return runtime.slots[node->slot - 1].handle;
  if (runtime.free_slot == 0) add_free_slot();
  node->slot = runtime.free_slot;
  Slot& slot = runtime.slots[node->slot - 1];
  runtime.free_slot = slot.next_free;
  slot.node = node;
  return slot.handle;
}

Handle handle_of(Node* node, Origin made) {
  if (!development || node->slot != 0) return handle_of(node);
  const Handle handle{bits(handle_of(node)) | site_index(made) << site_shift};
  return runtime.slots[node->slot - 1].handle = handle;
}

Origin origin_of([[maybe_unused]] Handle handle) {
#if WEFT_DEVELOPMENT
  return origins[bits(handle) >> site_shift];
#else
  return {};
#endif
}

void release_handle(Node* node) noexcept {
  Slot& slot = runtime.slots[node->slot - 1];
  slot.handle = Handle{(bits(slot.handle) + (std::uint64_t{1} << generation_shift)) & without_site};
  slot.next_free = runtime.free_slot;
  if (bits(slot.handle) >> generation_shift != 0) {
    runtime.free_slot = node->slot;
  } else {
    // Its generations have run out, and starting again would revive old handles.
    slot.handle = Handle{~bits(slot.handle)};
  }
  node->slot = 0;
}

bool from_another_thread([[maybe_unused]] Handle handle) noexcept {
#ifdef __wasm__
  return false;
#else
  return handle != Handle{} && (bits(handle) >> thread_shift & 0xff) != runtime.thread_tag;
#endif
}

Node* find(Handle handle) noexcept {
  const Slot* slot = slot_of(handle);
  return slot ? slot->node : nullptr;
}

Node* find_here(Handle handle, Site used) {
  if (from_another_thread(handle)) fail_handle(handle, used);
  return find(handle);
}

Node* resolve(Handle handle, Site used) {
  const Slot* slot = slot_of(handle);
  if (!slot) fail_handle(handle, used);
  return slot->node;
}

void fail_handle(Handle handle, Site used) {
  if (handle == Handle{}) fail_at("empty-handle: this handle was never given a value", used);
  if (from_another_thread(handle)) {
    fail_at("wrong-thread: a handle works only on the thread that made it", used);
  }
  fail(Diagnostic{"disposed: a handle was used after its scope ended"}
           .add_site("made", origin_of(handle).site)
           .add_site("used", used));
}

}  // namespace weft::detail
