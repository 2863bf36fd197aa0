#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>

#include <weft/runner/kinds.hpp>
#include <weft/runner/names.hpp>

#include "browsers.hpp"
#include "fault_sweep.hpp"
#include "file_cases.hpp"
#include "forking_app.hpp"
#include "spec_result.hpp"

namespace weft::runner {
namespace {

class Specs final : public Suite {
 public:
  explicit Specs(SpecsSuite description)
      : suite_(std::move(description)), app_(suite_.root / suite_.app, suite_.root) {}

  std::vector<Case> discover(const Supervisor& /*supervisor*/, const Settings& settings) override {
    files_.clear();
    if (suite_.files_are_literal) {
      for (const std::string& file : suite_.files) files_.push_back({file, file});
    } else {
      files_ = find_file_cases(suite_.root, suite_.files);
    }
    const auto in_browser = std::make_shared<Settings>(settings);
    in_browser->needs.emplace_back(browser_program);
    std::vector<Case> cases;
    for (const std::string& host : suite_.hosts) {
      for (std::size_t index = 0; index < files_.size(); ++index) {
        cases.push_back({.id = {.label = host + '/' + files_[index].label, .host = host},
                         .key = index,
                         .settings = host == "web" ? in_browser : nullptr});
      }
    }
    return cases;
  }

  void sweep_faults(std::size_t jobs) override { sweep_jobs_ = jobs; }

  void admit(const Case& which) override {
    if (which.id.host != "web" && find_program(suite_.root / suite_.app, {}).empty()) {
      throw std::runtime_error("cannot run " + one_line(suite_.app) + ": there is no such program");
    }
  }

  void run(Job& job) override {
    const Case& which = *job.cases().front();
    const std::string& file = files_[which.key].file;
    if (sweep_jobs_ > 0) return job.report(which, sweep_allocations(job, app_, file, sweep_jobs_));
    SpecOutcome outcome =
        judge_spec(file, which.id.host == "web" ? run_in_browser(job, which, file)
                                                : app_.run(job, {which.id.host, file}));
    if (!suite_.files_are_literal) require_a_witness(file, outcome);
    job.report(which, std::move(outcome));
  }

  void finish() override {
    app_.stop();
    browsers_->stop();
  }

 private:
  struct Unseen {
    std::size_t hosts = 0;
    StepPlaces steps;  ///< by every one of them
  };

  /// Fails a spec on the last of the suite's hosts, if none of them could check one of its steps.
  void require_a_witness(const std::string& file, SpecOutcome& outcome) {
    if (outcome.status == Status::fail || outcome.not_checked.empty()) return;
    const std::scoped_lock lock(mutex_);
    auto& [hosts, steps] = unseen_.try_emplace(file, 0, outcome.not_checked).first->second;
    std::erase_if(steps, [&](const auto& step) { return !outcome.not_checked.contains(step); });
    if (++hosts < suite_.hosts.size() || steps.empty()) return;
    outcome.status = Status::fail;
    outcome.detail = "no host of this suite can check line " + std::to_string(steps.begin()->first);
  }

  Finished run_in_browser(Job& job, const Case& which, const std::string& file) {
    // Not as the suite starts, so that its other hosts can run without a site.
    if (const auto fault = site_fault(suite_.root, suite_.site)) throw std::runtime_error(*fault);
    return browsers_->run(job, suite_.root / suite_.site, suite_.root / file,
                          suite_.root / ".weft/screenshots", name_for(which.id.label) + ".png");
  }

  SpecsSuite suite_;
  ForkingApp app_;
  std::shared_ptr<Browsers> browsers_ = Browsers::shared();
  std::vector<FileCase> files_;
  std::size_t sweep_jobs_ = 0;
  std::mutex mutex_;
  std::map<std::string, Unseen> unseen_;  ///< by file
};

}  // namespace

std::optional<std::string> host_fault(const std::string& host) {
  if (host == "headless" || host == "desktop" || host == "web") return std::nullopt;
  return "'" + one_line(host) + "' is not a host";
}

std::optional<std::string> site_fault(const Path& root, const std::string& site) {
  if (std::error_code ignored; exists(root / site / "index.html", ignored)) return std::nullopt;
  return one_line(site) + " is not a site: there is no index.html in it";
}

std::unique_ptr<Suite> make_suite(SpecsSuite description) {
  return std::make_unique<Specs>(std::move(description));
}

}  // namespace weft::runner
