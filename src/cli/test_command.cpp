#include "test_command.hpp"

#include <charconv>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include <weft/runner/names.hpp>

namespace weft::cli {
namespace {

/// Zero unless all of it is a number.
std::size_t whole_number(std::string_view text) {
  std::size_t number = 0;
  return std::from_chars(text.begin(), text.end(), number).ptr == text.end() ? number : 0;
}

void read_shard(std::string_view text, runner::TestOptions& options) {
  const std::size_t slash = text.find('/');
  options.shard = whole_number(text.substr(0, slash));
  options.shard_count = slash == std::string_view::npos ? 0 : whole_number(text.substr(slash + 1));
  if (options.shard < 1 || options.shard > options.shard_count) {
    throw std::runtime_error("--shard takes K/N, with K from 1 to N, as in --shard 1/4");
  }
}

bool shows_live_progress() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) == 1 && !(terminal && std::string_view(terminal) == "dumb");
}

runner::Project project_for(const TestArguments& arguments) try {
  if (!arguments.ctest.empty()) return runner::ctest_project(arguments.ctest);
  if (!arguments.gtest.empty()) return runner::gtest_project(arguments.gtest);
  return runner::read_project(arguments.config);
} catch (const std::exception& fault) {
  runner::report_unread_project(fault.what(), arguments.options);
  throw;
}

}  // namespace

int test_command(TestArguments arguments) {
  runner::TestOptions& options = arguments.options;
  if (arguments.faults) throw std::runtime_error("this version has no allocation sweep (--faults)");
  if (!arguments.shard.empty()) read_shard(arguments.shard, options);
  for (const std::string& feature : options.missing_features) {
    if (runner::is_word(feature)) continue;
    throw std::runtime_error("--missing takes a feature: lower-case words joined by dashes");
  }
  options.live = shows_live_progress();

  runner::Supervisor supervisor;
  return runner::run_tests(project_for(arguments), options, supervisor, std::cout);
}

}  // namespace weft::cli
