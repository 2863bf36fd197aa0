#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <weft/runner/suite.hpp>

namespace weft::runner {

/// By line and column.
using StepPlaces = std::set<std::pair<int, int>>;

struct SpecOutcome : Outcome {
  StepPlaces not_checked;

  // These are given where an allocation was to fail.
  std::string fault;
  std::uint64_t allocations = 0;
  std::int64_t retained = 0;
};

/// A spec passes only if the app both says so and exits with status 0.
SpecOutcome judge_spec(const std::string& file, const Finished& process);

}  // namespace weft::runner
