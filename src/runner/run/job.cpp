#include "job.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace weft::runner {
namespace {

namespace fs = std::filesystem;

/// A test may leave folders that it made read-only.
void unlock(const Path& folder) {
  std::error_code ignored;
  permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (is_directory(entry.symlink_status(ignored))) unlock(entry.path());
  }
}

class RunningJob final : public Job {
 public:
  RunningJob(const Batch& batch, const Path& folder, const Supervisor& supervisor,
             Listener& listener)
      : batch_(batch),
        folder_(folder),
        supervisor_(supervisor),
        listener_(listener),
        unanswered_(batch.begin(), batch.end()) {
    start_case();
  }

  std::span<const Case* const> cases() const override { return batch_; }
  const Path& folder() const override { return folder_; }

  std::vector<std::string> env() const override {
    std::vector<std::string> env = {"TMPDIR=" + folder_.native()};
    env.append_range(settings().env);
    return env;
  }

  Finished run(Command command, const Capture& capture) override {
    if (supervisor_.stopping()) throw Stopped();
    command.env.insert_range(command.env.begin(), env());
    Process process(command, capture.separate);
    return wait(process, capture);
  }

  Finished wait(Process& process, const Capture& capture) override {
    return process.wait(supervisor_, deadline_, capture);
  }

  bool wait_for_input(const Descriptor& source) override {
    while (!supervisor_.wait({source.get(), -1, -1}, deadline_)[0]) {
      if (Clock::now() >= deadline_) return false;
    }
    return true;
  }

  void restart_clock() override {
    const Clock::time_point now = Clock::now();
    deadline_ = now + std::min(settings().timeout, Clock::time_point::max() - now);
  }

  void report(const Case& which, Outcome outcome) override {
    if (unanswered_.erase(&which) == 0) {
      report_error(which.id.label + " was reported twice");
      return;
    }
    if (!outcome.duration_ms) {
      outcome.duration_ms =
          std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
    }
    listener_.on_outcome(which, std::move(outcome));
    start_case();
  }

  void report_error(const std::string& message) override { listener_.on_error(message); }

  void fail_the_rest(const std::string& cause) {
    for (const Case* which : batch_) {
      if (unanswered_.contains(which)) report(*which, {.status = Status::fail, .detail = cause});
    }
  }

 private:
  const Settings& settings() const { return *batch_.front()->settings; }

  void start_case() {
    start_ = Clock::now();
    restart_clock();
  }

  const Batch& batch_;
  const Path& folder_;
  const Supervisor& supervisor_;
  Listener& listener_;
  std::set<const Case*> unanswered_;
  Clock::time_point start_, deadline_;
};

}  // namespace

TemporaryFolder::TemporaryFolder(const Path& parent, const std::string& prefix, bool keep)
    : keep_(keep) {
  std::string name = parent / (prefix + "XXXXXX");
  if (!mkdtemp(name.data())) checked(-1, ("cannot make a folder in " + parent.native()).c_str());
  path_ = std::move(name);
}

TemporaryFolder::~TemporaryFolder() {
  if (rmdir(path_.c_str()) == 0 || keep_) return;
  std::error_code fault;
  remove_all(path_, fault);
  if (!fault) return;
  unlock(path_);
  remove_all(path_, fault);
}

bool TemporaryFolder::renew(const Path& unused_path) {
  std::error_code fault;
  const fs::file_status found = symlink_status(path_, fault);
  if (keep_ || !is_directory(found) || found.permissions() != fs::perms::owner_all) return false;
  if (!is_empty(path_, fault) || rename(path_.c_str(), unused_path.c_str()) != 0) return false;
  path_ = unused_path;
  return true;
}

void run_batch(const Batch& batch, const Path& folder, const Supervisor& supervisor,
               Listener& listener) {
  RunningJob job(batch, folder, supervisor, listener);
  try {
    batch.front()->suite->run(job);
    job.fail_the_rest("no result was seen");
  } catch (const std::exception& fault) {
    job.fail_the_rest(fault.what());
  } catch (const Stopped&) {
    return;
  }
}

}  // namespace weft::runner
