#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include <weft/base/function.hpp>

namespace weft::render {

/// Threads that help their caller through a numbered set of jobs, and sleep between sets.
class Crew {
 public:
  /// It is told which hand does it, from 0 for the caller's own thread. It must not throw.
  using Job = FunctionRef<void(int index, int hand)>;

  ~Crew();

  /// Returns when every job is done. Threads are started until there are `hands`, if they can be.
  void share(int jobs, int hands, Job job);

 private:
  void serve(int hand);
  void work(int hand, std::unique_lock<std::mutex>& lock) noexcept;

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  int jobs_ = 0;
  int begun_ = 0;
  int done_ = 0;
  bool ending_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace weft::render
