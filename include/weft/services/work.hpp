#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/services/ask.hpp>
#include <weft/services/json.hpp>
#include <weft/services/task.hpp>

namespace weft {

/// Says whether the result is still wanted. On the web, an unwanted Worker is simply ended.
class StopToken {
 public:
  explicit StopToken(const port::WorkChannel& channel) : channel_(&channel) {}

  /// Once this is true, the function may as well return.
  bool stop_requested() const { return channel_->stop_requested(); }

 private:
  const port::WorkChannel* channel_;
};

namespace detail {

class WorkerBase {
 public:
  explicit WorkerBase(port::WorkChannel& channel) : stop(channel), channel_(channel) {}

  const StopToken stop;  ///< for a long loop to check

  /// Says how far it has come, from 0 to 1. It can be called in a tight loop: only steps of a
  /// thousandth are sent.
  void report_progress(double fraction);

 protected:
  void send_partial(std::string json);

 private:
  port::WorkChannel& channel_;
  int thousandths_ = 0;
};

/// Decodes a function's input, calls it and encodes its result.
using WorkEntry = Result<std::string> (*)(void (*function)(), std::string_view input,
                                          port::WorkChannel& channel);

Async<std::string> run_elsewhere(WorkEntry entry, void (*function)(), std::string input,
                                 void (*on_partial)(std::string_view));

template <class T>
Async<T> decoded(Async<std::string> json) {
  co_return from_json<T>(co_await std::move(json));
}

}  // namespace detail

/// What a function that runs in the background is given.
template <class T>
class Worker : public detail::WorkerBase {
 public:
  using WorkerBase::WorkerBase;

  /// Becomes the value of the task, if that is a `Task<T>`.
  void report_partial(const T& value) { send_partial(to_json(value)); }
};

/// Runs a function on a thread natively, and in a Worker on the web, so that the UI never waits for
/// it. It shares nothing with the app: its input and results are copied as JSON, and it must not
/// use signals, services or globals that the app has changed.
///
///     Result<int> count_primes(Worker<int>& worker, int limit);
///     primes.start(in_background(count_primes, 10'000'000));
template <class T, class Input>
Async<T> in_background(Result<T> (*function)(Worker<T>&, Input),
                       const std::remove_cvref_t<Input>& input) {
  const auto entry = [](void (*erased)(), std::string_view json, port::WorkChannel& channel) {
    Worker<T> worker(channel);
    return from_json<std::remove_cvref_t<Input>>(json)
        .and_then([&](auto&& given) {
          return reinterpret_cast<Result<T> (*)(Worker<T>&, Input)>(erased)(
              worker, std::forward<decltype(given)>(given));
        })
        .transform([](const T& value) { return to_json(value); });
  };
  const auto on_partial = [](std::string_view json) {
    if (Result<T> value = from_json<T>(json)) detail::show_partial<T>(*std::move(value));
  };
  return detail::decoded<T>(detail::run_elsewhere(entry, reinterpret_cast<void (*)()>(function),
                                                  to_json(input), on_partial));
}

}  // namespace weft
