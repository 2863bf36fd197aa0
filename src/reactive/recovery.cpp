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

/// Keeps bindings out of a flush. They are dirty again once it ends.
class Aside {
 public:
  Aside() = default;
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;
  ~Aside() {
    for (const Handle handle : bindings_) {
      auto* binding = static_cast<Computation*>(find(handle));
      if (!binding) continue;
      binding->state = State::dirty;
      enqueue(binding);
    }
  }

  void add(Computation* binding) {
    bindings_.push_back(handle_of(binding));
    binding->state = State::clean;
  }

 private:
  Buffer<Handle> bindings_;
};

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
  const bool failed_before = runtime.bindings.front() != nullptr;
  Aside aside;
  Diagnostic last{""};
  for (int tries = 0; tries < most_set_aside; ++tries) {
    try {
      Computation* failed = std::exchange(runtime.job, nullptr);
      if (tries == 0) {
        turn();
        return true;
      }
      if (!failed_before || !failed || failed->kind != Kind::binding) break;
      aside.add(failed);
      flush();
    } catch (const std::bad_alloc&) {
      warn_of_exception("uncaught: ");
      break;
    } catch (...) {
      // Each reader of a memo that throws fails in the same words.
      const Diagnostic failure = describe_exception("uncaught: ");
      if (failure.text() != last.text()) warn(failure);
      last = failure;
    }
  }
  return false;
}

}  // namespace weft::detail
