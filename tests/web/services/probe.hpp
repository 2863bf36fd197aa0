#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/services.hpp>
#include <weft/view.hpp>

namespace probe {

using namespace weft;

/// Tells the test what happened, through `hear` in script.js.
void say(std::string_view topic, const auto& value) {
  // A call that has been made runs, whether or not its task lasts.
  const Scope brief;
  brief.run([&] { task("say").start(js::call("hear", topic, value)); });
}

/// Says what `source` gives, now and after each change.
void say_each(std::string_view topic, auto source) {
  effect([=] {
    const auto& value = source();
    untrack([&] { say(topic, value); });
  });
}

inline std::string_view state_of(const auto& task) {
  static constexpr std::string_view names[] = {"idle", "loading", "done", "failed"};
  return names[std::to_underlying(task.state())];
}

/// Any bytes, in a form that JSON can hold.
using Bytes = std::vector<unsigned char>;

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }
inline std::string text_of(const Bytes& bytes) { return {bytes.begin(), bytes.end()}; }

/// What the test can start, one at a time. It ends in a word on "done" or "failed".
using Job = Task<>;

template <class T>
Async<> saying_done(Async<T> work) {
  if constexpr (std::is_void_v<T>) {
    co_await std::move(work);
    say("done", true);
  } else {
    say("done", co_await std::move(work));
  }
}

void offer_http(Job job);
void offer_files(Job job);
void offer_page(Job job);
void offer_storage();
void offer_timers(Job job);
View offer_work();
View offer_scripts(Job job);

}  // namespace probe
