#include "crew.hpp"

#include <system_error>

namespace weft::render {

Crew::~Crew() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Crew::share(int jobs, int hands, Job job) {
  for (int hand = static_cast<int>(threads_.size()) + 1; hand < hands; ++hand) {
    try {
      threads_.emplace_back([this, hand] { serve(hand); });
    } catch (const std::system_error&) {
      break;  // Fewer hands are only slower.
    }
  }
  std::unique_lock lock(mutex_);
  job_ = &job;
  jobs_ = jobs;
  begun_ = done_ = 0;
  posted_.notify_all();
  work(0, lock);
  finished_.wait(lock, [&] { return done_ == jobs_; });
}

void Crew::serve(int hand) {
  for (std::unique_lock lock(mutex_); !ending_;) {
    if (begun_ < jobs_) {
      work(hand, lock);
      finished_.notify_one();
    } else {
      posted_.wait(lock);
    }
  }
}

void Crew::work(int hand, std::unique_lock<std::mutex>& lock) noexcept {
  while (begun_ < jobs_) {
    const int index = begun_++;
    lock.unlock();
    (*job_)(index, hand);
    lock.lock();
    ++done_;
  }
}

}  // namespace weft::render
