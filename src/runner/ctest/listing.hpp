#pragma once

#include <optional>
#include <string>
#include <vector>

#include <weft/runner/kinds.hpp>

#include "pattern.hpp"

namespace weft::runner {

/// A test of a CMake build, with the properties that bear on how it is run and judged.
struct CtestTest {
  using Words = std::vector<std::string>;

  std::string name;
  Words command;  ///< empty if ctest found no program
  Path folder;
  Words environment, environment_modification, required_files;
  Words labels, locks, depends;
  Words fixtures_required, fixtures_set_up, fixtures_cleaned_up;
  std::vector<Pattern> pass_patterns, fail_patterns, skip_patterns;
  std::optional<Clock::duration> timeout;
  std::optional<int> skip_status;
  bool disabled = false;
  bool will_fail = false;
  bool serial = false;
};

/// Asks ctest. Throws if it cannot say, or if a test has a property that cannot be honoured.
std::vector<CtestTest> list_ctest_tests(const CtestSuite& suite, const Supervisor& supervisor);

}  // namespace weft::runner
