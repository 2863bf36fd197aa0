#include <weft/services/task.hpp>

#include <algorithm>
#include <functional>
#include <string>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

#include "run.hpp"

namespace weft {

using namespace detail;

namespace {

struct TaskData {
  std::string name;
  Signal<TaskState> state = signal(TaskState::idle);
  Signal<std::optional<Failure>> failure = signal<std::optional<Failure>>();
  Signal<double> progress = signal(0.0);
  Notifier reloads = notifier();
  TaskValue value;
  Handle run{};
  bool follows = false;
};

using Coroutine = std::optional<Async<>>;

constinit thread_local Run* current_run = nullptr;

TaskData& data_of(Handle task, Site used) { return *payload<Node, TaskData>(resolve(task, used)); }

/// Null once the run has been cancelled or replaced, though its coroutine may still be on the
/// stack.
TaskData* task_of(const Run* run) {
  Node* task = run && !run->doomed ? find(run->task) : nullptr;
  return task ? payload<Node, TaskData>(task) : nullptr;
}

void show(TaskData& task, TaskState state, std::optional<Failure> failure = {}) {
  task.state.set(state);
  if (failure && task.value.clear) task.value.clear(task.value.signal);
  task.failure.set(std::move(failure));
  if (state != TaskState::failed) task.progress.set(state == TaskState::done ? 1 : 0);
}

void conclude(Run* run, std::optional<Failure> failure) {
  payload<Run, Coroutine>(run)->reset();
  TaskData* task = task_of(run);
  if (!task) return;
  if (!failure) return show(*task, TaskState::done);
  if (failure->kind == Failure::Kind::canceled) return show(*task, TaskState::idle);
  show(*task, TaskState::failed, std::move(failure));
}

void end_run(TaskData& task) {
  if (Node* run = find(std::exchange(task.run, {}))) dispose(run);
}

bool is_on_stack(const void* object, const void* base) {
#ifdef __SANITIZE_ADDRESS__
  // The sanitizer keeps locals on a stack of its own.
  void* const locals = __asan_get_current_fake_stack();
  if (__asan_addr_is_in_fake_stack(locals, const_cast<void*>(object), nullptr, nullptr))
    return true;
#endif
  const std::less<> below;
  return below(object, base) == below(__builtin_frame_address(0), object);
}

void pump(Run* run) {
  while (run->next && !run->doomed) std::exchange(run->next, nullptr)->self.resume();
}

}  // namespace

Run* detail::running() { return current_run; }

std::string_view detail::task_name(const Run* run) {
  const TaskData* task = task_of(run);
  return task ? task->name : std::string_view();
}

void detail::resume_next(Activation& activation) noexcept { current_run->next = &activation; }

void detail::finish(Activation& activation) noexcept {
  Activation* ended = &activation;
  for (; ended->failure && ended->caller && !ended->caught; ended = ended->caller) {
    ended->caller->failure = std::move(ended->failure);
  }
  current_run->next = ended->caller;
  current_run->finished = !ended->caller;
}

/// Whatever a run keeps is on the heap: its function, and its coroutines' locals and temporaries.
void detail::require_lasting(const void* closure) {
  if (current_run && !is_on_stack(closure, current_run->stack_base)) return;
  fail(
      "dangling-captures: a coroutine lambda was called where its captures will not last; give "
      "the lambda itself to a task, or call it inside another coroutine");
}

void detail::on_behalf_of(Run* run, FunctionRef<void()> work) {
  const Restore entered(current_run, run);
  work();
}

void detail::resume(Run* run, Activation& from, Computation* observer) {
  const Nesting callback;
  const Restore entered(current_run, run);
  run->stack_base = __builtin_frame_address(0);
  run->next = &from;
  run_under(run, [&] {
    frame = {.owner = run, .observer = observer};
#if __cpp_exceptions
    try {
      pump(run);
    } catch (...) {
      conclude(run, Failure{.detail = "the task threw an exception"});
      throw;
    }
#else
    pump(run);
#endif
    if (!run->finished) return;
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): only this empties it.
    conclude(run, std::move((*payload<Run, Coroutine>(run))->promise().failure));
  });
}

Handle detail::make_task(std::string_view name, TaskValue (*make_value)(), Site made) {
  auto* node = create<Node>(Kind::plain, node_size<Node, TaskData>);
  const Restore owned(frame.owner, node);
  emplace<Node, TaskData>(node, TaskData{.name = std::string(name), .value = make_value()});
  return handle_of(node, made);
}

Handle detail::running_task_value(const void* type) {
  const TaskData* task = task_of(current_run);
  return task && task->value.type == type ? task->value.signal : Handle{};
}

void detail::warn_of_wrong_partial() {
  if (const TaskData* task = task_of(current_run)) {
    warn({"wrong-partial: the task ", task->name, " has another type; write report_partial<T>"});
  }
}

void report_progress(double fraction) {
  const TaskData* task = task_of(current_run);
  if (task && fraction >= 0) task->progress.set(std::min(fraction, 1.0));
}

TaskState TaskBase::state(Site used) const { return data_of(handle_, used).state(used); }

const std::optional<Failure>& TaskBase::failure(Site used) const {
  return data_of(handle_, used).failure(used);
}

double TaskBase::progress(Site used) const { return data_of(handle_, used).progress(used); }

Handle TaskBase::value_handle(Site used) const { return data_of(handle_, used).value.signal; }

void TaskBase::track_reloads() const {
  TaskData& task = data_of(handle_, Site::current());
  task.follows = true;
  task.reloads.track();
}

void TaskBase::reload(Site used) const {
  const TaskData& task = data_of(handle_, used);
  if (!task.follows)
    warn({"nothing-to-reload: the task ", task.name, " has no function; start it"});
  task.reloads.notify(used);
}

void TaskBase::cancel(Site used) const {
  TaskData& task = data_of(handle_, used);
  if (task.state.peek() != TaskState::loading) return;
  batch([&] {
    show(task, TaskState::idle);
    end_run(task);
  });
}

void TaskBase::launch(Async<> work, Computation* observer, Site used) const {
  batch([&] {
    end_run(data_of(handle_, used));
    TaskData& task = data_of(handle_, used);
    auto* run = create_under<Run>(find(handle_), Kind::plain, node_size<Run, Coroutine>);
    Activation& first = work.promise();
    emplace<Run, Coroutine>(run, std::move(work));
    run->task = handle_;
    task.run = handle_of(run);
    show(task, TaskState::loading);
    resume(run, first, observer);
  });
}

}  // namespace weft
