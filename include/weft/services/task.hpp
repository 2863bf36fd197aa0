#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/services/async.hpp>

namespace weft {

/// How a `Task` stands. It is `idle` before it starts, and once it is cancelled.
enum class TaskState : std::uint8_t { idle, loading, done, failed };

namespace detail {

/// Where a task keeps its value, with the type erased.
struct TaskValue {
  Handle signal{};
  const void* type = nullptr;
  void (*clear)(Handle signal) = nullptr;
};

Handle make_task(std::string_view name, TaskValue (*make_value)(), Site made);

/// The running task's value, if it has this type and no later start has replaced this one.
Handle running_task_value(const void* type);

/// Says whether the running task is a `Task<T>`, and still wants it.
template <class T>
bool show_partial(T value) {
  const Handle shown = running_task_value(&type_tag<T>);
  if (shown != Handle{}) Signal<std::optional<T>>(shown).set(std::move(value));
  return shown != Handle{};
}

void warn_of_wrong_partial();

template <class T>
TaskValue make_task_value() {
  if constexpr (std::is_void_v<T>) {
    return {};
  } else {
    return {signal<std::optional<T>>().handle(), &type_tag<T>,
            [](Handle value) { Signal<std::optional<T>>(value).set({}); }};
  }
}

template <class F, class T>
concept AsyncFunction = std::same_as<std::invoke_result_t<F&>, Async<T>>;

/// What all tasks have, whatever they give.
class TaskBase {
 public:
  TaskBase() = default;
  explicit TaskBase(Handle handle) : handle_(handle) {}

  /// How it stands. It is reactive.
  TaskState state(Site used = Site::current()) const;

  /// Whether that is its state. Each is reactive.
  bool loading(Site used = Site::current()) const { return state(used) == TaskState::loading; }
  bool done(Site used = Site::current()) const { return state(used) == TaskState::done; }
  bool failed(Site used = Site::current()) const { return state(used) == TaskState::failed; }

  /// Why it failed, while its state is `failed`.
  const std::optional<Failure>& failure(Site used = Site::current()) const;
  /// How far it has come, from 0 to 1.
  double progress(Site used = Site::current()) const;

  /// Stops what is running, and makes the task idle. It does nothing unless the task is loading.
  void cancel(Site used = Site::current()) const;

  /// Starts a task that was made with a function again.
  void reload(Site used = Site::current()) const;

 protected:
  /// `observer` comes to depend on what the work reads before it first waits.
  void launch(Async<> work, Computation* observer, Site used) const;
  Handle value_handle(Site used) const;
  void track_reloads() const;

  Handle handle_{};
};

}  // namespace detail

/// From inside a task's coroutine: says how far it has come, from 0 to 1.
void report_progress(double fraction);

/// From inside a coroutine of a `Task<T>`: shows a value while the task is still loading.
template <class T>
void report_partial(T value) {
  if (!detail::show_partial<detail::Stored<T>>(std::move(value))) detail::warn_of_wrong_partial();
}

/// Runs one piece of `Async` work at a time, and shows how it stands. It is an 8-byte handle, owned
/// by the scope that it was made in, whose end cancels the work.
template <class T = void>
class Task : public detail::TaskBase {
 public:
  using TaskBase::TaskBase;

  /// The last result, or partial result. It stays while the next loads, and a failure clears it.
  template <std::same_as<T> U = T>
  const std::optional<U>& value(Site used = Site::current()) const {
    return Readable<std::optional<U>>(value_handle(used))(used);
  }

  /// Cancels what is running, whose result will never be seen, and starts `work`.
  void start(Async<T> work, Site used = Site::current()) const {
    start([held = std::move(work)]() mutable { return std::move(held); }, used);
  }

  /// The same for a function that gives the work. It may be a coroutine: the task keeps it, and so
  /// its captures, for as long as it runs.
  template <class F>
  void start(F work, Site used = Site::current()) const {
    static_assert(detail::AsyncFunction<F, T>,
                  "weft: a Task<T> starts an Async<T>, or a function that returns one");
    if constexpr (detail::AsyncFunction<F, T>) launch(keeping(std::move(work)), nullptr, used);
  }

  /// Starts `work` now, and again whenever what it read before its first `co_await` changes.
  template <detail::AsyncFunction<T> F>
  void follow(F work, Site used = Site::current()) const {
    effect([self = *this, work = std::move(work), used] {
      self.track_reloads();
      self.launch(keeping(work), detail::frame.observer, used);
    });
  }

 private:
  template <class F>
  static Async<> keeping(F work) {
    if constexpr (std::is_void_v<T>) {
      co_await work();
    } else {
      detail::show_partial<T>(co_await work());
    }
  }
};

/// Makes an idle task. Specs know its requests by its name.
///
///     auto save = task("save");
///     ui::button("Save", [=] { save.start(files::write(path(), text())); })
template <class T = void>
Task<T> task(std::string_view name, Site made = Site::current()) {
  return Task<T>(detail::make_task(name, detail::make_task_value<T>, made));
}

/// Makes a task that follows `work`.
///
///     auto user = task("user", [=] { return http::get_json<User>(concat("/users/", id())); });
template <class F>
  requires(!std::same_as<F, Site>)
auto task(std::string_view name, F work, Site made = Site::current()) {
  constexpr bool is_async = requires { typename std::invoke_result_t<F&>::Value; };
  static_assert(is_async,
                "weft: task takes a function that returns an Async<T>; a lambda that is "
                "a coroutine must say so, as in [=]() -> Async<int> { ... }");
  if constexpr (is_async) {
    const auto made_task = task<typename std::invoke_result_t<F&>::Value>(name, made);
    made_task.follow(std::move(work), made);
    return made_task;
  }
}

}  // namespace weft
