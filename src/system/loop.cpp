#include "loop.hpp"

#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <iterator>

namespace weft::system {

Bell::Bell() : counter_(checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd")) {}

void Bell::ring() const noexcept { eventfd_write(counter_.get(), 1); }

void Bell::silence() const noexcept {
  eventfd_t rings = 0;
  eventfd_read(counter_.get(), &rings);
}

void drain(int descriptor) {
  char discarded[4096];
  while (read(descriptor, discarded, sizeof discarded) > 0) {
  }
}

Loop::Loop() : epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
  watch(has_jobs_.descriptor(), [] {});
}

void Loop::watch(int descriptor, std::function<void()> on_readable) {
  epoll_event event{.events = EPOLLIN, .data = {.fd = descriptor}};
  checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event), "epoll_ctl");
  watchers_[descriptor] = std::move(on_readable);
}

void Loop::unwatch(int descriptor) {
  epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, descriptor, nullptr);
  watchers_.erase(descriptor);
}

void Loop::post(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) has_jobs_.ring();
}

Job Loop::next_job() {
  const std::scoped_lock lock(mutex_);
  if (jobs_.empty()) return {};
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  if (jobs_.empty()) has_jobs_.silence();
  return job;
}

void Loop::run_watchers() {
  epoll_event events[16];
  const int ready = epoll_wait(epoll_.get(), events, std::size(events), 0);
  for (int index = 0; index < ready; ++index) {
    // A copy, since it may unwatch itself.
    const std::function<void()> on_readable = watchers_.at(events[index].data.fd);
    on_readable();
  }
}

void Loop::run_jobs() {
  std::unique_lock lock(mutex_);
  std::size_t waiting = jobs_.size();
  lock.unlock();
  for (Job job; waiting > 0 && (job = next_job()); --waiting) job();
}

}  // namespace weft::system
