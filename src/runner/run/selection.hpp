#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <weft/runner/test.hpp>

#include "catalogue.hpp"
#include "costs.hpp"
#include "failed_list.hpp"

namespace weft::runner {

/// A case of this shard.
struct Choice {
  std::size_t index = 0;
  Milliseconds cost = 0;
  /// What becomes of it, if it is not to run.
  std::optional<Outcome> settled;
};

/// In the catalogue's order. Throws if a filter matches nothing.
std::vector<Choice> choose_cases(const Project& project, const Catalogue& catalogue,
                                 const TestOptions& options, const Costs& costs,
                                 const FailedList& failed, Preparer& preparer);

}  // namespace weft::runner
