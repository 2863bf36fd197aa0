#include "agenda.hpp"

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>

namespace weft::desktop {

bool survive(FunctionRef<void()> work) noexcept {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    warn({"uncaught: ", error.what()});
  } catch (...) {
    warn({"uncaught: an exception of unknown type"});
  }
  return false;
}

void Agenda::post(Job job) noexcept {
  jobs_.push_back(std::move(job));
  if (busy_) return;
  const detail::Restore running(busy_, true);
  while (!closed_ && !jobs_.empty()) {
    survive(jobs_.front());
    jobs_.pop_front();
    survive(settle_);
  }
}

}  // namespace weft::desktop
