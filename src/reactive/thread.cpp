// Each thread has its own runtime. It has no destructor, so reaching it costs no guard.

#ifndef __wasm__
#include <pthread.h>

#include <atomic>
#endif

#include "runtime.hpp"

namespace weft::detail {

constinit thread_local Runtime runtime;
constinit thread_local Frame frame{};

#ifdef __wasm__
void begin_thread() noexcept { runtime.thread_tag = 1; }
#else
namespace {

constexpr std::uint32_t tag_count = 255;

/// How many living threads have each tag, from 1.
constinit std::atomic<std::uint32_t> tag_holders[tag_count + 1];

/// Tags go round, so that an ended thread's stays unused for as long as it can. A living thread's
/// is shared only when there is no other.
std::uint32_t take_tag() {
  static constinit std::atomic<std::uint32_t> turns;
  for (std::uint32_t tries = 0;; ++tries) {
    const std::uint32_t tag = turns++ % tag_count + 1;
    if (tag_holders[tag]++ == 0 || tries == tag_count) return tag;
    --tag_holders[tag];
  }
}

void end_thread(void* /*runtime*/) {
  runtime.ending = true;
  dispose_children(&runtime.root);
  for (Queue* queue : {&runtime.disposals, &runtime.selectors, &runtime.late_selectors,
                       &runtime.bindings, &runtime.effects}) {
    while (queue->front()) queue->pop();
  }
  runtime.slots.release();
  release_pools();
  --tag_holders[runtime.thread_tag];
  runtime = {};
}

}  // namespace

void begin_thread() noexcept {
  // Unlike a thread_local's destructor, a key's does not run on the main thread, where static
  // objects may still hold handles.
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, end_thread);
    return made;
  }();
  pthread_setspecific(key, &runtime);
  runtime.thread_tag = take_tag();
}
#endif

}  // namespace weft::detail
