#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "costs.hpp"

namespace weft::runner {

/// Each case's shard, from 0. It depends on nothing but the arguments. Cases that wait for or bring
/// one another stay together.
std::vector<std::size_t> assign_shards(std::span<const Case> cases,
                                       std::span<const Milliseconds> costs, std::size_t count);

}  // namespace weft::runner
