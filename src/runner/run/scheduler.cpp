#include "scheduler.hpp"

#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "job.hpp"

namespace weft::runner {
namespace {

/// Runs a queue on several threads, and lets the listener hear them one at a time.
class Scheduler final : Listener {
 public:
  Scheduler(const Schedule& schedule, const Path& folder, Supervisor& supervisor,
            Listener& listener)
      : schedule_(schedule),
        folder_(folder),
        supervisor_(supervisor),
        listener_(listener),
        jobs_(std::min(job_count(schedule.jobs), schedule.order.size())),
        queue_(schedule.cases, schedule.order, jobs_),
        statuses_(schedule.cases.size()),
        batches_(jobs_) {}

  void run() {
    std::vector<std::jthread> threads;
    threads.reserve(jobs_);
    std::unique_lock lock(mutex_);
    for (Batch& batch : batches_) threads.emplace_back([&] { work(batch); });
    constexpr std::chrono::milliseconds progress_interval(100);
    while (!finished_.wait_for(lock, progress_interval, [&] { return ended_ == jobs_; })) {
      listener_.on_progress(running_cases());
    }
    if (fault_) std::rethrow_exception(fault_);
  }

  void report_unreached() {
    const std::string cause = supervisor_.interruption() != 0 ? "the run was interrupted"
                              : supervisor_.out_of_budget()   ? "the run was out of budget"
                              : supervisor_.stopping()        ? "the run stopped at a failure"
                                                              : "it waits for a cycle of cases";
    for (const std::size_t index : schedule_.order) {
      if (statuses_[index]) continue;
      listener_.on_outcome(schedule_.cases[index],
                           {.status = Status::not_reached, .detail = cause});
    }
  }

 private:
  void work(Batch& batch) {
    std::optional<TemporaryFolder> folder;
    std::unique_lock lock(mutex_);
    while (!supervisor_.stopping()) {
      batch = queue_.take();
      if (batch.empty()) {
        if (queue_.idle()) break;
        changed_.wait(lock);
        continue;
      }
      const Case* failed = failed_foundation(*batch.front());
      lock.unlock();
      run_one(batch, failed, folder);
      lock.lock();
      queue_.end(std::exchange(batch, {}));
      changed_.notify_all();
    }
    ++ended_;
    changed_.notify_all();
    finished_.notify_one();
  }

  void run_one(const Batch& batch, const Case* failed, std::optional<TemporaryFolder>& folder) try {
    const Case& first = *batch.front();
    if (failed) {
      on_outcome(first, {.detail = "was not run, because " + failed->id.label + " failed"});
      return;
    }
    const std::string& name = first.id.name;
    const bool keep = schedule_.keep_folders;
    // Otherwise as short as can be, since a socket's path is limited to 108 bytes.
    if (!folder) folder.emplace(folder_, keep ? name.substr(name.rfind('/') + 1) + '-' : "", keep);
    run_batch(batch, folder->path(), supervisor_, *this);
    if (!folder->renew(folder_ / std::to_string(&first - schedule_.cases.data()))) folder.reset();
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    abandon();
  }

  /// For a fault of the runner's own, such as a full disk.
  void abandon() {
    if (!fault_) fault_ = std::current_exception();
    supervisor_.stop();
  }

  const Case* failed_foundation(const Case& which) const {
    for (const std::size_t index : which.rests_on) {
      if (statuses_[index] == Status::fail) return &schedule_.cases[index];
    }
    return nullptr;
  }

  std::optional<Status>& status_of(const Case& which) {
    return statuses_[&which - schedule_.cases.data()];
  }

  std::vector<const Case*> running_cases() {
    std::vector<const Case*> running;
    for (const Batch& batch : batches_) {
      const auto found = std::ranges::find_if(batch, [&](auto each) { return !status_of(*each); });
      if (found != batch.end()) running.push_back(*found);
    }
    return running;
  }

  void on_outcome(const Case& which, Outcome outcome) override {
    const std::scoped_lock lock(mutex_);
    status_of(which) = outcome.status;
    tell([&] { listener_.on_outcome(which, std::move(outcome)); });
  }

  void on_error(const std::string& message) override {
    const std::scoped_lock lock(mutex_);
    tell([&] { listener_.on_error(message); });
  }

  /// What the listener throws must not be taken for a case's failure.
  void tell(FunctionRef<void()> call) try { call(); } catch (...) {
    abandon();
  }

  const Schedule& schedule_;
  const Path& folder_;
  Supervisor& supervisor_;
  Listener& listener_;
  std::size_t jobs_;

  std::mutex mutex_;
  std::condition_variable changed_, finished_;
  Queue queue_;
  std::vector<std::optional<Status>> statuses_;
  std::vector<Batch> batches_;  ///< each thread's
  std::size_t ended_ = 0;
  std::exception_ptr fault_;
};

}  // namespace

std::size_t job_count(std::size_t asked) {
  if (asked > 0) return asked;
  cpu_set_t cores;
  checked(sched_getaffinity(0, sizeof cores, &cores), "sched_getaffinity");
  return CPU_COUNT(&cores);
}

Leftovers run_schedule(const Schedule& schedule, Supervisor& supervisor, Listener& listener) {
  std::set<Suite*> suites;
  for (const std::size_t index : schedule.order) {
    const Case& which = schedule.cases[index];
    which.suite->admit(which);
    suites.insert(which.suite);
  }

  const TemporaryFolder folder(absolute(std::filesystem::temp_directory_path()), "weft-",
                               schedule.keep_folders);
  Scheduler scheduler(schedule, folder.path(), supervisor, listener);
  scheduler.run();
  for (Suite* suite : suites) suite->finish();
  const std::size_t strays = supervisor.end_descendants();
  scheduler.report_unreached();
  const bool kept = schedule.keep_folders && !is_empty(folder.path());
  return {.processes = strays, .folder = kept ? folder.path() : Path()};
}

}  // namespace weft::runner
