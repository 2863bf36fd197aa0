// A build without exceptions leaves this file out.

#include <weft/reactive/recovery.hpp>

#include <new>
#include <utility>

#include <weft/base/uncaught.hpp>
#include <weft/reactive/scope.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

/// Bindings that wake each other and then throw would never end.
constexpr int most_set_aside = 100'000;

bool is_stalled() { return runtime.job && runtime.job->kind == Kind::binding; }

}  // namespace

void Catcher::take_exception() const {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    take(std::string(describe_exception("").text()));
  }
}

void hand_over_failure() {
  const Restore at_job(frame.owner, runtime.job);
  const Catcher* catcher = find_context<Catcher>();
  if (!catcher) throw;
  catcher->take_exception();
}

bool survive(FunctionRef<void()> turn) noexcept {
  const bool was_stalled = is_stalled();
  Diagnostic last{""};
  for (int set_aside = 0; set_aside < most_set_aside; ++set_aside) {
    try {
      set_aside == 0 ? turn() : flush();
      return set_aside == 0;
    } catch (const std::bad_alloc&) {
      warn_of_exception("uncaught: ");
      break;
    } catch (...) {
      // Each reader of a memo that throws fails in the same words.
      const Diagnostic failure = describe_exception("uncaught: ");
      if (failure.text() != last.text()) warn(failure);
      last = failure;
    }
    if (!was_stalled || !is_stalled()) break;
    std::exchange(runtime.job, nullptr)->state = State::clean;
  }
  return false;
}

}  // namespace weft::detail
