#pragma once

#include <cstddef>
#include <span>

#include "listener.hpp"

namespace weft::runner {

struct Schedule {
  std::span<const Case> cases;
  std::span<const std::size_t> order;  ///< those to run, the ones to start soonest first
  std::size_t jobs = 0;                ///< zero for one a core
  bool keep_folders = false;
};

struct Leftovers {
  std::size_t processes = 0;  ///< that had left their cases' groups, and have been ended
  Path folder;                ///< where the cases' folders are, if any were kept
};

/// Gives the listener exactly one outcome for each case of the order: `not-reached` if need be. No
/// process is left when it returns.
Leftovers run_schedule(const Schedule& schedule, Supervisor& supervisor, Listener& listener);

/// What was asked for, or for zero, one a core.
std::size_t job_count(std::size_t asked);

}  // namespace weft::runner
