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

void end_thread(void* /*runtime*/) {
  runtime.ending = true;
  dispose_children(&runtime.root);
  for (Queue* queue :
       {&runtime.disposals, &runtime.selectors, &runtime.bindings, &runtime.effects}) {
    while (queue->front()) queue->pop();
  }
  runtime.slots.release();
  release_pools();
  runtime = {};
}

}  // namespace

void begin_thread() noexcept {
  static std::atomic<std::uint32_t> threads;
  // Unlike a thread_local's destructor, a key's does not run on the main thread, where static
  // objects may still hold handles.
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, end_thread);
    return made;
  }();
  pthread_setspecific(key, &runtime);
  runtime.thread_tag = threads++ % 0xff + 1;
}
#endif

}  // namespace weft::detail
