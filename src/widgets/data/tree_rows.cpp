#include "tree_rows.hpp"

#include <algorithm>
#include <utility>

namespace weft::detail {
namespace {

/// The places of the open nodes in a listing, last first. It reads the shorter of the two.
std::vector<std::size_t> open_tree_places(const TreeListing& listing, const TreeKeys& open) {
  const std::vector<TreeNode>& nodes = listing.children.nodes;
  std::vector<std::size_t> places;
  if (nodes.size() < open.size()) {
    for (std::size_t place = 0; place < nodes.size(); ++place) {
      if (open.contains(nodes[place].id)) places.push_back(place);
    }
  } else {
    for (const std::string& key : open) {
      if (const auto place = listing.find(key)) places.push_back(*place);
    }
  }
  std::erase_if(places, [&](std::size_t place) { return !nodes[place].branch; });
  std::ranges::sort(places, std::ranges::greater());
  return places;
}

}  // namespace

TreeListing::TreeListing(TreeChildren given) : children(std::move(given)) {
  places_.reserve(children.nodes.size());
  for (std::size_t place = 0; place < children.nodes.size(); ++place) {
    places_.emplace(children.nodes[place].id, place);
  }
}

std::optional<std::size_t> TreeListing::find(std::string_view key) const {
  const auto found = places_.find(key);
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

TreeRows::TreeRows(SharedListing roots, const TreeKeys& open,
                   FunctionRef<SharedListing(const std::string&)> children_of) {
  struct Visit {
    std::size_t family;
    std::vector<std::size_t> open_places;
    std::size_t next_place = 0;
  };
  std::vector<Visit> path;
  const auto enter = [&](SharedListing listing, std::optional<std::size_t> parent) {
    path.push_back({families_.size(), open_tree_places(*listing, open)});
    families_.push_back({std::move(listing), path.size(), parent});
  };

  // A node opens in only one place, so data with a cycle still has an end.
  std::unordered_set<std::string_view> entered;
  for (enter(std::move(roots), {}); !path.empty();) {
    Visit& visit = path.back();
    const std::vector<TreeNode>& nodes = families_[visit.family].listing->children.nodes;
    const bool last_run = visit.open_places.empty();
    const std::size_t end = last_run ? nodes.size() : visit.open_places.back() + 1;
    const std::size_t start = std::exchange(visit.next_place, end);
    if (end > start) runs_.push_back({visit.family, size_, start, end - start, {}});
    size_ += end - start;
    if (last_run) {
      path.pop_back();
      continue;
    }
    visit.open_places.pop_back();
    const std::string& key = nodes[end - 1].id;
    if (!entered.insert(key).second) continue;
    runs_.back().opened = families_.size();
    enter(children_of(key), size_ - 1);
  }
}

const TreeRows::Run& TreeRows::run_at(std::size_t row) const {
  return std::ranges::upper_bound(runs_, row, {}, &Run::first_row)[-1];
}

const std::vector<TreeNode>& TreeRows::siblings_at(std::size_t row) const {
  return families_[run_at(row).family].listing->children.nodes;
}

const TreeNode& TreeRows::node_at(std::size_t row) const {
  const Run& run = run_at(row);
  return siblings_at(row)[run.first_place + row - run.first_row];
}

TreeRow TreeRows::operator[](std::size_t row) const {
  const Run& run = run_at(row);
  const Family& family = families_[run.family];
  const bool open = run.opened && row + 1 == run.first_row + run.size;
  const TreeChildren* children = open ? &families_[*run.opened].listing->children : nullptr;
  return {.node = node_at(row),
          .level = family.level,
          .place = run.first_place + row - run.first_row,
          .siblings = family.listing->children.nodes.size(),
          .parent = family.parent,
          .open = open,
          .loading = children && children->loading,
          .failure = children ? children->failure : ""};
}

std::optional<std::size_t> TreeRows::row_of(std::string_view key) const {
  for (const Run& run : runs_) {
    const auto place = families_[run.family].listing->find(key);
    if (place && *place >= run.first_place && *place < run.first_place + run.size) {
      return run.first_row + *place - run.first_place;
    }
  }
  return std::nullopt;
}

}  // namespace weft::detail
