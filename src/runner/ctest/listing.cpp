#include "listing.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace weft::runner {
namespace {

using nlohmann::json;

const std::map<std::string_view, CtestTest::Words CtestTest::*> word_properties = {
    {"DEPENDS", &CtestTest::depends},
    {"ENVIRONMENT", &CtestTest::environment},
    {"ENVIRONMENT_MODIFICATION", &CtestTest::environment_modification},
    {"FIXTURES_CLEANUP", &CtestTest::fixtures_cleaned_up},
    {"FIXTURES_REQUIRED", &CtestTest::fixtures_required},
    {"FIXTURES_SETUP", &CtestTest::fixtures_set_up},
    {"LABELS", &CtestTest::labels},
    {"REQUIRED_FILES", &CtestTest::required_files},
    {"RESOURCE_LOCK", &CtestTest::locks}};

const std::map<std::string_view, std::vector<Pattern> CtestTest::*> pattern_properties = {
    {"FAIL_REGULAR_EXPRESSION", &CtestTest::fail_patterns},
    {"PASS_REGULAR_EXPRESSION", &CtestTest::pass_patterns},
    {"SKIP_REGULAR_EXPRESSION", &CtestTest::skip_patterns}};

const std::map<std::string_view, bool CtestTest::*> flag_properties = {
    {"DISABLED", &CtestTest::disabled},
    {"RUN_SERIAL", &CtestTest::serial},
    {"WILL_FAIL", &CtestTest::will_fail}};

/// Those in none of these lists are for dashboards, or mean nothing to ctest itself.
constexpr std::string_view unhonoured_properties[] = {
    "GENERATED_RESOURCE_SPEC_FILE", "PROCESSOR_AFFINITY",          "RESOURCE_GROUPS",
    "TIMEOUT_AFTER_MATCH",          "TIMEOUT_SIGNAL_GRACE_PERIOD", "TIMEOUT_SIGNAL_NAME"};

/// By source. `gtest_discover_tests` gives every test the same one.
using Patterns = std::map<std::string, Pattern>;

void read_property(const std::string& name, const json& value, Patterns& patterns,
                   CtestTest& test) {
  if (word_properties.contains(name)) {
    value.get_to(test.*word_properties.at(name));
  } else if (pattern_properties.contains(name)) {
    for (const std::string& source : value.get<CtestTest::Words>()) {
      (test.*pattern_properties.at(name))
          .push_back(patterns.try_emplace(source, source).first->second);
    }
  } else if (flag_properties.contains(name)) {
    test.*flag_properties.at(name) |= value.get<bool>();
  } else if (name == "WORKING_DIRECTORY") {
    test.folder = value.get<std::string>();
  } else if (name == "SKIP_RETURN_CODE") {
    test.skip_status = value;
  } else if (name == "PROCESSORS") {
    test.serial |= value > 1;
  } else if (name == "TIMEOUT") {
    const double seconds = value;
    test.timeout = seconds > 0 ? from_seconds(std::min(seconds, longest_wait_seconds))
                               : Clock::duration::max();
  } else if (std::ranges::contains(unhonoured_properties, name)) {
    throw std::runtime_error("weft test cannot honour the property " + name);
  }
}

CtestTest read_test(const json& entry, Patterns& patterns) {
  CtestTest test{.name = entry.at("name"), .command = entry.value("command", CtestTest::Words())};
  try {
    for (const json& property : entry.value("properties", json::array())) {
      read_property(property.at("name"), property.at("value"), patterns, test);
    }
  } catch (const std::runtime_error& fault) {
    throw std::runtime_error(one_line("test " + test.name + ": " + fault.what()));
  }
  return test;
}

/// Those of a Ninja Multi-Config build, which has a file for each. Any other build has none.
std::vector<std::string> configurations_of(const Path& build) {
  Path top = canonical(build);
  while (!exists(top / "CMakeCache.txt") && top.has_relative_path()) top = top.parent_path();
  std::vector<std::string> names = find_files(top, "build-*.ninja");
  for (std::string& name : names) name = Path(name.substr(name.find('-') + 1)).stem();
  return names;
}

/// Without the right one, ctest lists only some of the tests and says nothing of the others.
void require_configuration(const CtestSuite& suite) {
  const std::vector<std::string> known = configurations_of(suite.build);
  if (known.empty() || std::ranges::contains(known, suite.configuration)) return;
  throw std::runtime_error(
      one_line(proximate(suite.build).native() +
               " is a multi-configuration build, so it needs a ctest suite in weft.toml whose "
               "configuration is one of: " +
               shell_words(known)));
}

}  // namespace

std::vector<CtestTest> list_ctest_tests(const CtestSuite& suite, const Supervisor& supervisor) {
  if (!exists(suite.build / "CTestTestfile.cmake")) {
    throw std::runtime_error(one_line(proximate(suite.build).native()) +
                             " is not a CMake build with tests: it has no CTestTestfile.cmake");
  }
  require_configuration(suite);
  Command command{{"ctest", "--show-only=json-v1"}, suite.build};
  if (!suite.configuration.empty()) {
    command.arguments.insert(command.arguments.end(), {"-C", suite.configuration});
  }
  constexpr std::size_t longest_listing = std::size_t{1} << 30;
  const Finished listing = run_process(supervisor, command, std::chrono::hours(1),
                                       {.separate = true, .size = longest_listing});
  // What the build's scripts print as they are read may come first.
  const std::size_t start = ('\n' + listing.out).rfind("\n{\n");
  if (!listing.succeeded() || start == std::string::npos) {
    throw std::runtime_error("ctest " + describe_ending(listing) + ": " + one_line(listing.err));
  }

  // Each test is read and dropped as it is parsed, which keeps a large build's listing small.
  std::vector<CtestTest> tests;
  Patterns patterns;
  const auto take = [&](int depth, json::parse_event_t event, const json& parsed) {
    if (depth == 1 && event == json::parse_event_t::key) return parsed == "tests";
    if (depth != 2 || event != json::parse_event_t::object_end) return true;
    tests.push_back(read_test(parsed, patterns));
    return false;
  };
  std::ignore = json::parse(std::string_view(listing.out).substr(start), take);
  return tests;
}

}  // namespace weft::runner
