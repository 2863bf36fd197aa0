#pragma once

#include <string_view>

#include <weft/base/function.hpp>
#include <weft/reactive/node.hpp>
#include <weft/services/async.hpp>

namespace weft::detail {

/// One start of a task. It owns its requests, and whatever else its coroutines make.
struct Run : Node {
  Handle task;
  Activation* next;
  const void* stack_base;  ///< while it is being resumed
  bool finished;
};

/// The run whose coroutine is executing.
Run* running();
std::string_view task_name(const Run* run);

/// Resumes a run from a coroutine that is parked, until it waits again or ends.
void resume(Run* run, Activation& from, Computation* observer = nullptr);

/// Calls `work` as if from inside the run, for it to report progress.
void on_behalf_of(Run* run, FunctionRef<void()> work);

}  // namespace weft::detail
