#include "queue.hpp"

#include <algorithm>

namespace weft::runner {

Queue::Queue(std::span<const Case> cases, std::span<const std::size_t> order, std::size_t jobs)
    : cases_(cases), jobs_(jobs), waits_(cases.size()) {
  std::vector<bool> runs(cases.size());
  for (const std::size_t index : order) runs[index] = true;
  for (const std::size_t index : order) {
    for (const std::size_t earlier : cases[index].after) {
      if (!runs[earlier]) continue;
      ++waits_[index];
      followers_.emplace(&cases[earlier], index);
    }
    if (waits_[index] == 0) admit(cases[index]);
  }
}

void Queue::admit(const Case& which) {
  (which.settings->serial ? serial_ : ready_).push_back(&which);
}

/// Those that it passes over wait behind the lock that stopped them, and are not looked at again
/// until it is free.
const Case* Queue::take_unlocked(Line& line) {
  while (!line.empty()) {
    const Case* which = line.front();
    line.pop_front();
    const auto held = std::ranges::find_first_of(which->locks, held_);
    if (held == which->locks.end()) return which;
    locked_out_[*held].push_back(which);
  }
  return nullptr;
}

void Queue::extend(Batch& batch, Line& line, std::size_t share) const {
  const Case& first = *batch.front();
  const auto is_plain = [](const Case& each) { return each.locks.empty() && each.after.empty(); };
  const std::size_t size = is_plain(first) ? std::min(share, first.suite->batch_size()) : 1;
  for (; batch.size() < size && !line.empty(); line.pop_front()) {
    const Case& next = *line.front();
    if (next.suite != first.suite || next.settings != first.settings || !is_plain(next)) return;
    batch.push_back(&next);
  }
}

Batch Queue::take_shared() {
  for (auto& [lock, line] : locked_out_) {
    if (held_.contains(lock)) continue;
    if (const Case* which = take_unlocked(line)) return {which};
  }
  std::erase_if(locked_out_, [](const auto& entry) { return entry.second.empty(); });
  const Case* first = take_unlocked(ready_);
  if (!first) return {};
  // Batches shrink as the work runs out, so that the jobs end together.
  Batch batch{first};
  extend(batch, ready_, ready_.size() / jobs_ + 1);
  return batch;
}

Batch Queue::take() {
  if (running_alone_) return {};
  Batch batch = take_shared();
  if (batch.empty() && idle() && !serial_.empty()) {
    batch = {take_unlocked(serial_)};
    extend(batch, serial_, serial_.size() + 1);
    running_alone_ = true;
  }
  if (batch.empty()) return batch;
  ++running_;
  held_.insert_range(batch.front()->locks);
  return batch;
}

void Queue::end(const Batch& batch) {
  --running_;
  running_alone_ = false;
  for (const Case* which : batch) {
    for (const std::string& lock : which->locks) held_.erase(lock);
    const auto [first, last] = followers_.equal_range(which);
    for (const auto& [earlier, index] : std::ranges::subrange(first, last)) {
      if (--waits_[index] == 0) admit(cases_[index]);
    }
  }
}

}  // namespace weft::runner
