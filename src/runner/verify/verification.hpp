#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/project.hpp>

namespace weft::runner {

/// A check or a suite, and what became of it.
struct Step {
  enum class State : std::uint8_t { not_run, passed, failed };

  std::string name;
  const Check* check = nullptr;  ///< exactly one of these two is set
  const SuiteEntry* suite = nullptr;

  bool selected = false;
  std::string reason;                ///< why it is selected, or why not
  std::vector<std::string> missing;  ///< prerequisites
  State state = State::not_run;
  std::string detail;  ///< one line

  std::string kind() const { return check ? "check" : "suite"; }
  const Settings& settings() const { return check ? check->settings : suite->settings; }
};

constexpr std::string_view name_of(Step::State state) {
  constexpr std::string_view names[] = {"not-run", "passed", "failed"};
  return names[static_cast<int>(state)];
}

struct DiskSpace {
  Path folder;
  std::uintmax_t available_bytes = 0;

  bool low() const { return available_bytes < std::uintmax_t{1} << 30; }
};

/// All that one `weft verify` has to tell.
struct Verification {
  std::optional<std::string> head, base;
  std::vector<std::string> changes;  ///< from the top of the work tree
  std::vector<Step> steps;           ///< in running order
  DiskSpace disk_space;
  std::string_view status;
};

}  // namespace weft::runner
