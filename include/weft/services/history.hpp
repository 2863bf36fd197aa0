#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace weft::port {

/// A browser's list of addresses, for hosts that have none.
class MemoryHistory {
 public:
  const std::string& current() const { return entries_[index_]; }

  void push(std::string address) {
    entries_.resize(++index_);
    entries_.push_back(std::move(address));
  }

  void replace(std::string address) { entries_[index_] = std::move(address); }

  /// False, and nothing changes, if there is no such entry.
  bool go(std::ptrdiff_t steps) {
    const std::size_t next = index_ + steps;
    if (next >= entries_.size()) return false;
    index_ = next;
    return true;
  }

 private:
  std::vector<std::string> entries_ = {"/"};
  std::size_t index_ = 0;
};

}  // namespace weft::port
