#pragma once

#include <set>
#include <string>

#include <weft/runner/matrix.hpp>
#include <weft/runner/project.hpp>

namespace weft::runner {

/// The cases that failed or were not reached when they were last selected, for `--rerun-failed`.
class FailedList {
 public:
  explicit FailedList(const Project& project);

  bool contains(const CaseId& id) const { return names_.contains(id.name); }

  void update(const Matrix& results);

 private:
  Path file_;
  std::set<std::string> names_;
};

}  // namespace weft::runner
