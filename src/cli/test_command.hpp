#pragma once

#include <string>

#include <weft/runner/test.hpp>

namespace weft::cli {

/// An empty string means that the option was not given.
struct TestArguments {
  std::string config, ctest, gtest;
  std::string shard;
  bool faults = false;
  runner::TestOptions options;
};

/// `weft test`. Returns its exit status, and throws on a fault of set-up or usage.
int test_command(TestArguments arguments);

}  // namespace weft::cli
