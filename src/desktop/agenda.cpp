#include "agenda.hpp"

#include <weft/base/restore.hpp>
#include <weft/reactive/recovery.hpp>

namespace weft::desktop {

void Agenda::post(Job job) noexcept {
  jobs_.push_back(std::move(job));
  if (busy_) return;
  const detail::Restore running(busy_, true);
  while (!closed_ && !jobs_.empty()) {
    detail::survive(jobs_.front());
    jobs_.pop_front();
    detail::survive(settle_);
  }
}

}  // namespace weft::desktop
