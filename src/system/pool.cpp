#include "pool.hpp"

namespace weft::system {

Pool::~Pool() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Pool::run(Job job) {
  const std::scoped_lock lock(mutex_);
  if (busy_ + jobs_.size() >= threads_.size() && threads_.size() < most_) {
    threads_.emplace_back([this] { serve(); });
  }
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

void Pool::serve() {
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [&] { return ending_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    ++busy_;
    lock.unlock();
    std::exchange(job, nullptr)();
    lock.lock();
    --busy_;
  }
}

}  // namespace weft::system
