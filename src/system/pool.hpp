#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "loop.hpp"

namespace weft::system {

/// Begins jobs in order, on up to `most` threads, each started when a job finds none free.
class Pool {
 public:
  explicit Pool(std::size_t most) : most_(most) {}

  /// Waits for every job, including those that have not begun.
  ~Pool();

  /// The job must not throw.
  void run(Job job);

 private:
  void serve();

  const std::size_t most_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  std::size_t busy_ = 0;
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace weft::system
