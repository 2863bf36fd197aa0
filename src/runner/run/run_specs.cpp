#include <map>
#include <numeric>
#include <ostream>
#include <utility>

#include <weft/runner/test.hpp>

#include "console.hpp"
#include "scheduler.hpp"

namespace weft::runner {

void SpecReport::add(const std::string& file, const Outcome& outcome) {
  const bool passed = outcome.status == Status::pass;
  const bool skipped = outcome.status == Status::skipped;
  ++(passed ? passed_ : skipped ? skipped_ : failed_);
  out_ << (passed    ? "PASS "
           : skipped ? "SKIP "
                     : "FAIL ")
       << one_line(file) << (outcome.detail.empty() ? "" : "  ") << one_line(outcome.detail) << '\n'
       << with_margin("  ", outcome.output) << std::flush;
}

int SpecReport::finish() {
  out_ << passed_ << " passed, " << failed_ << " failed";
  if (skipped_ > 0) out_ << ", " << skipped_ << " skipped";
  out_ << '\n';
  return failed_ == 0 && passed_ > 0 ? all_passed : some_failed;
}

namespace {

/// Holds each outcome back until those before it have come.
class InOrder final : public Listener {
 public:
  InOrder(const std::vector<std::string>& files, SpecReport& report)
      : files_(files), report_(report) {}

  void on_outcome(const Case& which, Outcome outcome) override {
    early_[which.key] = std::move(outcome);
    while (const auto next = early_.extract(shown_)) report_.add(files_[shown_++], next.mapped());
  }

  void on_error(const std::string& message) override { throw std::runtime_error(message); }

 private:
  const std::vector<std::string>& files_;
  SpecReport& report_;
  std::map<std::size_t, Outcome> early_;
  std::size_t shown_ = 0;
};

}  // namespace

int run_specs(SpecsSuite specs, Clock::duration timeout, Supervisor& supervisor,
              std::ostream& out) {
  specs.files_are_literal = true;
  const std::unique_ptr<Suite> suite = make_suite(specs);
  const auto settings = std::make_shared<const Settings>(timeout);
  std::vector<Case> cases = suite->discover(supervisor, *settings);
  for (Case& each : cases) {
    each.suite = suite.get();
    each.settings = settings;
  }
  std::vector<std::size_t> order(cases.size());
  std::ranges::iota(order, 0UZ);

  SpecReport report(out);
  InOrder listener(specs.files, report);
  run_schedule({cases, order}, supervisor, listener);
  const int status = report.finish();
  return supervisor.interruption() != 0 ? status_after_signal(supervisor.interruption()) : status;
}

}  // namespace weft::runner
