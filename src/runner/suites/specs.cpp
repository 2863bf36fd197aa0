#include <stdexcept>
#include <utility>

#include <weft/runner/kinds.hpp>

#include "file_cases.hpp"
#include "forking_app.hpp"
#include "spec_result.hpp"

namespace weft::runner {
namespace {

class Specs final : public Suite {
 public:
  explicit Specs(SpecsSuite description)
      : suite_(std::move(description)), app_(suite_.root / suite_.app, suite_.root) {}

  std::vector<Case> discover(const Supervisor& /*supervisor*/,
                             const Settings& /*settings*/) override {
    files_.clear();
    if (suite_.files_are_literal) {
      for (const std::string& file : suite_.files) files_.push_back({file, file});
    } else {
      files_ = find_file_cases(suite_.root, suite_.files);
    }
    std::vector<Case> cases;
    for (const std::string& host : suite_.hosts) {
      for (std::size_t index = 0; index < files_.size(); ++index) {
        cases.push_back(
            {.id = {.label = host + '/' + files_[index].label, .host = host}, .key = index});
      }
    }
    return cases;
  }

  void start() override {
    if (find_program(suite_.root / suite_.app, {}).empty()) {
      throw std::runtime_error("cannot run " + one_line(suite_.app) + ": there is no such program");
    }
  }

  void run(Job& job) override {
    const Case& which = *job.cases().front();
    const std::string& file = files_[which.key].file;
    job.report(which, judge_spec(file, app_.run(job, file)));
  }

  void finish() override { app_.stop(); }

 private:
  SpecsSuite suite_;
  ForkingApp app_;
  std::vector<FileCase> files_;
};

}  // namespace

std::optional<std::string> host_fault(const std::string& host) {
  if (host == "headless") return std::nullopt;
  if (host != "web" && host != "desktop") return "'" + one_line(host) + "' is not a host";
  return "this version cannot run specs on the " + host + " host";
}

std::unique_ptr<Suite> make_suite(SpecsSuite description) {
  return std::make_unique<Specs>(std::move(description));
}

}  // namespace weft::runner
