#pragma once

#include <cstddef>
#include <cstdint>

// One run of a workload, in three steps, so that only the middle one is timed.
namespace trial {

/// Builds the graph of a workload, given by its place in the list of peer.mjs.
void prepare(std::size_t workload);

void run();

/// Disposes of the graph, and returns a checksum of all that its effects saw.
std::uint32_t finish();

}  // namespace trial
