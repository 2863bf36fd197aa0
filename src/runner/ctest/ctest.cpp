#include <algorithm>
#include <map>
#include <utility>

#include <weft/runner/kinds.hpp>

#include "environment.hpp"
#include "listing.hpp"

namespace weft::runner {
namespace {

/// The searches of one test's output, which they see as ctest's do: in lines that end in LF alone.
class OutputSearches {
 public:
  explicit OutputSearches(const CtestTest& test) {
    for (const auto* patterns : {&test.pass_patterns, &test.fail_patterns, &test.skip_patterns}) {
      for (const Pattern& pattern : *patterns) searches_.emplace_back(pattern);
    }
  }

  void add(std::string_view bytes) {
    if (searches_.empty()) return;
    std::string text;
    for (const char byte : bytes) {
      mid_line_ = byte != '\n' && byte != '\0';
      if (byte == '\r') {
        ++held_returns_;
        continue;
      }
      if (mid_line_ && held_returns_ > 0) text.append(held_returns_, '\r');
      held_returns_ = 0;
      text += mid_line_ ? byte : '\n';
    }
    for (Search& search : searches_) search.add(text);
  }

  /// Once the output has ended: the first of these that it matched.
  const Pattern* match_among(const std::vector<Pattern>& patterns) {
    if (mid_line_) add("\n");
    for (const Pattern& pattern : patterns) {
      const auto is_for = [&](const Search& search) { return &search.pattern() == &pattern; };
      if (std::ranges::find_if(searches_, is_for)->finish()) return &pattern;
    }
    return nullptr;
  }

 private:
  std::vector<Search> searches_;
  std::size_t held_returns_ = 0;
  bool mid_line_ = false;
};

/// Why a test that exited has failed, WILL_FAIL aside. Empty if it has not.
std::string fault_of(const CtestTest& test, const Finished& process, OutputSearches& output) {
  if (const Pattern* match = output.match_among(test.fail_patterns)) {
    return "its output matches FAIL_REGULAR_EXPRESSION " + one_line(match->source());
  }
  if (test.pass_patterns.empty()) return process.code == 0 ? "" : describe_ending(process);
  if (output.match_among(test.pass_patterns)) return "";
  return "its output does not match PASS_REGULAR_EXPRESSION " +
         one_line(test.pass_patterns.front().source());
}

/// As `gtest_discover_tests` and `gtest_add_tests` write them.
bool is_google_test(const CtestTest& test) {
  return test.pass_patterns.empty() && std::ranges::any_of(test.command, [](const auto& word) {
           return word.starts_with("--gtest_filter=");
         });
}

/// Why a GoogleTest program's success proves nothing. Empty if it does, or the test is no such.
std::string unproven(const CtestTest& test, const Finished& process, bool exited_early) {
  const bool began = test.pass_patterns.empty() && process.out.contains("[==========] Running ");
  if (exited_early && (began || is_google_test(test))) {
    return describe_ending(process) + " before the test's end";
  }
  const bool ran_none = began && process.complete && !process.out.contains("[ RUN      ] ");
  return ran_none && is_google_test(test) ? "GoogleTest ran no test" : "";
}

Outcome judge(const CtestTest& test, const Finished& process, OutputSearches& output,
              bool exited_early) {
  Outcome outcome = outcome_of(process);
  if (process.ending != Finished::Ending::exited) return outcome;

  // GoogleTest prints that it skipped a test whose suite failed to set up, and exits with 1.
  const bool may_skip = process.code == 0 || !is_google_test(test);
  if (test.skip_status == process.code) {
    outcome.status = Status::skipped;
    outcome.detail = describe_ending(process) + ", its SKIP_RETURN_CODE";
  } else if (const Pattern* match = output.match_among(test.skip_patterns); match && may_skip) {
    outcome.status = Status::skipped;
    outcome.detail = "its output matches SKIP_REGULAR_EXPRESSION " + one_line(match->source());
  } else {
    outcome.detail = fault_of(test, process, output);
    if (test.will_fail) {
      outcome.detail = outcome.detail.empty() ? "succeeded, though it has WILL_FAIL" : "";
    } else if (outcome.detail.empty()) {
      outcome.detail = unproven(test, process, exited_early);
    }
    outcome.status = outcome.detail.empty() ? Status::pass : Status::fail;
  }
  if (process.left_processes) note_left_processes(outcome);
  return outcome;
}

void link(const std::vector<CtestTest>& tests, std::vector<Case>& cases) {
  struct Fixture {
    std::vector<std::size_t> set_up, users, clean_up;
  };
  std::map<std::string_view, Fixture> fixtures;
  std::map<std::string_view, std::size_t> named;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const CtestTest& test = tests[index];
    named.emplace(test.name, index);
    for (const auto& name : test.fixtures_set_up) fixtures[name].set_up.push_back(index);
    for (const auto& name : test.fixtures_required) fixtures[name].users.push_back(index);
    for (const auto& name : test.fixtures_cleaned_up) fixtures[name].clean_up.push_back(index);
  }
  for (Case& each : cases) {
    for (const std::string& name : tests[each.key].depends) {
      if (named.contains(name)) each.after.push_back(named[name]);
    }
  }
  for (const auto& [name, fixture] : fixtures) {
    for (const std::size_t user : fixture.users) {
      cases[user].after.append_range(fixture.set_up);
      cases[user].rests_on.append_range(fixture.set_up);
      cases[user].brings.append_range(fixture.set_up);
      cases[user].brings.append_range(fixture.clean_up);
    }
    for (const std::size_t cleaner : fixture.clean_up) {
      cases[cleaner].after.append_range(fixture.set_up);
      cases[cleaner].after.append_range(fixture.users);
    }
  }
  for (Case& each : cases) std::erase(each.after, each.key);
}

class CtestTests final : public Suite {
 public:
  explicit CtestTests(CtestSuite description) : suite_(std::move(description)) {}

  std::vector<Case> discover(const Supervisor& supervisor, const Settings& settings) override {
    tests_ = list_ctest_tests(suite_, supervisor);
    std::vector<Case> cases;
    cases.reserve(tests_.size());
    // CMake lets tests in different folders share a name.
    std::map<std::string_view, std::size_t> uses;
    for (const CtestTest& test : tests_) {
      const std::size_t use = ++uses[test.name];
      cases.push_back(
          {.id = {.label = test.name + (use > 1 ? " (" + std::to_string(use) + ')' : "")},
           .key = cases.size(),
           .groups = test.labels,
           .skip = test.disabled ? "DISABLED" : "",
           .locks = test.locks});
      if (!test.timeout && !test.serial) continue;
      Settings own = settings;
      own.timeout = test.timeout.value_or(own.timeout);
      own.serial |= test.serial;
      cases.back().settings = std::make_shared<Settings>(std::move(own));
    }
    link(tests_, cases);
    return cases;
  }

  void run(Job& job) override {
    const Case& which = *job.cases().front();
    const CtestTest& test = tests_[which.key];
    Command command{test.command, test.folder.empty() ? suite_.build : test.folder, job.env()};
    if (test.command.empty()) throw std::runtime_error("ctest finds no program for it");
    if (!is_directory(command.folder)) {
      throw std::runtime_error("its folder " + one_line(command.folder.native()) + " is missing");
    }
    for (const std::string& file : test.required_files) {
      if (!exists(command.folder / file)) {
        throw std::runtime_error("its required file " + one_line(file) + " is missing");
      }
    }
    if (!suite_.configuration.empty()) {
      command.env.push_back("CMAKE_CONFIG_TYPE=" + suite_.configuration);
    }
    // Left over in a shell, these would drop tests unseen.
    command.env.insert(command.env.begin(),
                       {"GTEST_FILTER", "GTEST_SHARD_INDEX", "GTEST_TOTAL_SHARDS"});
    command.env.append_range(test.environment);
    modify_environment(command.env, test.environment_modification);
    // GoogleTest makes this file as it starts, and removes it only if it comes to its end.
    const Path unfinished = job.folder() / "unfinished";
    command.env.push_back("TEST_PREMATURE_EXIT_FILE=" + unfinished.native());

    OutputSearches output(test);
    const Finished process =
        job.run(std::move(command), {.on_out = [&](std::string_view bytes) { output.add(bytes); }});
    job.report(which, judge(test, process, output, exists(unfinished)));
  }

 private:
  CtestSuite suite_;
  std::vector<CtestTest> tests_;
};

}  // namespace

std::unique_ptr<Suite> make_suite(CtestSuite description) {
  return std::make_unique<CtestTests>(std::move(description));
}

}  // namespace weft::runner
