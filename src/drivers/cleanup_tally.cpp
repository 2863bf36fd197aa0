#include "cleanup_tally.hpp"

#include <weft/base/meter.hpp>
#include <weft/reactive/scope.hpp>

namespace weft::drivers {
namespace {

constinit thread_local CleanupTally* current = nullptr;

}  // namespace

CleanupTally::CleanupTally() {
  current = this;
  detail::named_cleanup_observer = [](std::string_view name) {
    const auto metering = metered(Metering::off);
    ++current->runs_[std::string(name)];
  };
}

CleanupTally::~CleanupTally() {
  detail::named_cleanup_observer = nullptr;
  current = nullptr;
}

std::int64_t CleanupTally::runs(std::string_view name) const {
  const auto found = runs_.find(name);
  return found == runs_.end() ? 0 : found->second;
}

}  // namespace weft::drivers
