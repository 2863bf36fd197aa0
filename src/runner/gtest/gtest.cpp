#include <algorithm>
#include <stdexcept>
#include <utility>

#include <weft/runner/kinds.hpp>

#include "transcript.hpp"

namespace weft::runner {
namespace {

/// Any of these, left over in a shell, would drop tests or change what is printed of them.
const std::vector<std::string> unset_variables = {"GTEST_BRIEF",
                                                  "GTEST_FAIL_FAST",
                                                  "GTEST_FILTER",
                                                  "GTEST_FLAGFILE",
                                                  "GTEST_LIST_TESTS",
                                                  "GTEST_OUTPUT",
                                                  "GTEST_SHARD_INDEX",
                                                  "GTEST_TOTAL_SHARDS",
                                                  "TESTBRIDGE_TEST_ONLY",
                                                  "XML_OUTPUT_FILE",
                                                  "TESTBRIDGE_TEST_RUNNER_FAIL_FAST"};

const std::vector<std::string> steady_flags = {"--gtest_also_run_disabled_tests",
                                               "--gtest_color=no", "--gtest_print_time=1",
                                               "--gtest_repeat=1", "--gtest_shuffle=0"};

/// A listing has each suite with a dot after it, and its tests indented. Either may have a comment.
std::vector<std::string> listed_tests(std::string_view listing) {
  std::vector<std::string> names;
  std::string suite;
  for (std::string_view line : lines_of(listing)) {
    line = line.substr(0, line.find("  # "));
    if (!line.starts_with("  ")) {
      suite = line.ends_with('.') && !line.contains(' ') ? line : "";
    } else if (!suite.empty() && !line.contains(": ")) {
      names.push_back(suite + std::string(line.substr(2)));
    }
  }
  return names;
}

bool is_disabled(std::string_view name) {
  return name.starts_with("DISABLED_") || name.contains(".DISABLED_") ||
         name.contains("/DISABLED_");
}

std::string filter_for(std::span<const NamedTest> tests) {
  std::string filter = "--gtest_filter=";
  for (const NamedTest& test : tests) {
    // A filter has no way to quote its own punctuation.
    for (const char byte : test.name) filter += byte == '-' || byte == ':' ? '?' : byte;
    filter += ':';
  }
  filter.pop_back();
  return filter;
}

class GoogleTests final : public Suite {
 public:
  explicit GoogleTests(GtestSuite description) : suite_(std::move(description)) {}

  std::vector<Case> discover(const Supervisor& supervisor, const Settings& settings) override {
    // Not sooner, since a check of `weft verify` may be what builds it.
    if (!suite_.program.contains('/') && is_regular_file(suite_.root / suite_.program)) {
      suite_.program.insert(0, "./");
    }
    const auto ask = [&](std::string flag) {
      Command question = command({std::move(flag)});
      question.env.insert_range(question.env.begin(), settings.env);
      constexpr std::size_t longest_listing = std::size_t{256} << 20;
      return run_process(supervisor, question, std::max(settings.timeout, Settings().timeout),
                         {.separate = true, .size = longest_listing});
    };
    const Finished listing = ask("--gtest_list_tests");
    if (!listing.succeeded() || !listing.complete) {
      throw std::runtime_error("cannot list the tests of " + one_line(suite_.program) + ", which " +
                               describe_ending(listing) + ": " +
                               last_line(listing.out + listing.err));
    }
    names_ = listed_tests(listing.out);
    if (names_.empty()) throw std::runtime_error(one_line(suite_.program) + " lists no tests");
    prints_markers_ = ask("--gtest_filter=-*").out.contains("[==========] Running ");

    const auto disabled = std::make_shared<Settings>(settings);
    disabled->ignored = disabled_group;
    std::vector<Case> cases;
    for (const std::string& name : names_) {
      cases.push_back({.id = {.label = name}, .key = cases.size()});
      if (is_disabled(name)) cases.back().settings = disabled;
      longest_name_ = std::max(longest_name_, name.size());
    }
    return cases;
  }

  std::size_t batch_size() const override {
    // Linux limits one argument to 128 KiB.
    constexpr std::size_t longest_filter = std::size_t{120} * 1024;
    return prints_markers_ ? std::max(1UZ, longest_filter / (longest_name_ + 1)) : 1;
  }

  void run(Job& job) override {
    std::vector<NamedTest> tests;
    for (const Case* which : job.cases()) tests.emplace_back(names_[which->key], which);
    if (!prints_markers_) return run_by_report(job, tests.front());

    std::ranges::sort(tests, {}, [](const NamedTest& test) { return test.which->key; });
    while (!tests.empty()) {
      const Command next = command_for(tests, job);
      Transcript transcript(job, std::move(tests));
      const auto follow = [&](std::string_view bytes) { transcript.add(bytes); };
      tests = transcript.end(job.run(next, {.on_out = follow}));
    }
  }

 private:
  Command command(const std::vector<std::string>& flags) const {
    Command command{{suite_.program}, suite_.root, unset_variables};
    for (const auto* words : {&suite_.arguments, &steady_flags, &flags}) {
      command.arguments.append_range(*words);
    }
    return command;
  }

  Command command_for(std::span<const NamedTest> tests, const Job& job) const {
    Command run = command({filter_for(tests)});
    run.env.push_back("TEST_TMPDIR=" + (job.folder() / "").native());
    return run;
  }

  /// For a program that has replaced GoogleTest's printer, or made it brief. The report is written
  /// at its very end.
  void run_by_report(Job& job, const NamedTest& test) const {
    const Path file = job.folder() / "gtest-report.xml";
    Command run = command_for({&test, 1}, job);
    run.arguments.push_back("--gtest_output=xml:" + file.native());
    Outcome outcome = outcome_of(job.run(std::move(run)));
    if (outcome.status == Status::pass) {
      const std::string report = exists(file) ? read_bytes(file) : "";
      // After an environment has skipped it, a test is "completed", yet was started at time zero.
      if (report.contains(R"(result="skipped")") || report.contains(R"( timestamp="19)")) {
        outcome.status = Status::skipped;
        outcome.detail = "skipped itself";
      } else if (!report.contains(R"(result="completed")") || report.contains("<failure ")) {
        outcome.status = Status::fail;
        outcome.detail = "exited with status 0 without reporting a pass";
      }
    }
    job.report(*test.which, std::move(outcome));
  }

  GtestSuite suite_;
  std::vector<std::string> names_;
  std::size_t longest_name_ = 0;
  bool prints_markers_ = true;
};

}  // namespace

std::unique_ptr<Suite> make_suite(GtestSuite description) {
  return std::make_unique<GoogleTests>(std::move(description));
}

}  // namespace weft::runner
