#include "shards.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

namespace weft::runner {
namespace {

/// For each case, the first of those that it is bound to.
std::vector<std::size_t> leaders_of(std::span<const Case> cases) {
  std::vector<std::size_t> leaders(cases.size());
  std::ranges::iota(leaders, 0UZ);
  const auto find = [&](std::size_t index) {
    while (leaders[index] != index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  for (std::size_t index = 0; index < cases.size(); ++index) {
    for (const auto* others : {&cases[index].after, &cases[index].brings}) {
      for (const std::size_t other : *others) {
        const auto [first, second] = std::minmax({find(index), find(other)});
        leaders[second] = first;
      }
    }
  }
  for (std::size_t index = 0; index < cases.size(); ++index) leaders[index] = find(index);
  return leaders;
}

}  // namespace

std::vector<std::size_t> assign_shards(std::span<const Case> cases,
                                       std::span<const Milliseconds> costs, std::size_t count) {
  const std::vector<std::size_t> leaders = leaders_of(cases);
  std::vector<Milliseconds> group_costs(cases.size());
  std::vector<std::size_t> groups;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    group_costs[leaders[index]] += costs[index];
    if (leaders[index] == index) groups.push_back(index);
  }

  // The dearest group that is left goes to the shard with least to do.
  std::ranges::stable_sort(groups, std::greater(), [&](auto group) { return group_costs[group]; });
  using Load = std::pair<Milliseconds, std::size_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
  for (std::size_t shard = 0; shard < std::min(count, groups.size()); ++shard)
    loads.emplace(0, shard);
  std::vector<std::size_t> shards(cases.size());
  for (const std::size_t group : groups) {
    const auto [load, shard] = loads.top();
    loads.pop();
    loads.emplace(load + group_costs[group], shard);
    shards[group] = shard;
  }
  for (std::size_t index = 0; index < cases.size(); ++index) shards[index] = shards[leaders[index]];
  return shards;
}

}  // namespace weft::runner
