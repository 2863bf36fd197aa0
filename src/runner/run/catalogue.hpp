#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <weft/runner/lock.hpp>
#include <weft/runner/preparer.hpp>

namespace weft::runner {

/// Every case of a project, named, in the order of its suites.
struct Catalogue {
  std::vector<Case> cases;
  /// For each case: whether `--suite` leaves it in.
  std::vector<bool> wanted;
  /// False if some suite could not be asked for its cases.
  bool complete = true;
};

/// Prepares and asks the suites that are named, or all of them. A suite that is not asked, or
/// cannot answer for want of its `needs`, has the cases that the lock file gives it.
Catalogue catalogue_of(const Project& project, std::span<const std::string> suites,
                       const std::optional<Lock>& lock, Preparer& preparer,
                       const Supervisor& supervisor);

Lock lock_of(const Project& project, const Catalogue& catalogue);

}  // namespace weft::runner
