#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include <weft/runner/suite.hpp>

namespace weft::runner {

using Batch = std::vector<const Case*>;

/// Decides what may start, given what is running. It knows nothing of threads or processes.
class Queue {
 public:
  /// `order` has the indices of the cases to run, those to start soonest first.
  Queue(std::span<const Case> cases, std::span<const std::size_t> order, std::size_t jobs);

  /// Empty if nothing may start until some batch ends.
  Batch take();
  void end(const Batch& batch);

  bool idle() const { return running_ == 0; }

 private:
  using Line = std::deque<const Case*>;

  void admit(const Case& which);
  const Case* take_unlocked(Line& line);
  void extend(Batch& batch, Line& line, std::size_t share) const;
  Batch take_shared();

  std::span<const Case> cases_;
  std::size_t jobs_;
  std::vector<std::size_t> waits_;  ///< for each case, how many it still waits for
  std::multimap<const Case*, std::size_t> followers_;
  Line ready_, serial_;
  std::set<std::string_view> held_;
  std::map<std::string_view, Line> locked_out_;
  std::size_t running_ = 0;
  bool running_alone_ = false;
};

}  // namespace weft::runner
