#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include <weft/runner/files.hpp>

namespace weft::runner {

/// The inventory in `tests.lock`.
struct Lock {
  struct Case {
    std::string name;
    std::vector<std::string> tags;

    friend bool operator==(const Case&, const Case&) = default;
  };

  struct Generated {
    std::string prefix;
    std::vector<std::string> tags;
    /// What follows the prefix in each name. If there are none, any name under it is welcome.
    std::vector<std::string> cases;

    std::string name_of(const std::string& leaf) const { return prefix + '/' + leaf; }

    friend bool operator==(const Generated&, const Generated&) = default;
  };

  std::string suite;
  std::string artifact_sha256;
  std::vector<Case> cases;
  std::vector<Generated> generated;
};

Lock read_lock(const Path& file);
void write_lock(const Lock& lock, std::ostream& out);

/// How `found` differs from `locked` in names, tags and order, a line each.
std::vector<std::string> lock_differences(const Lock& locked, const Lock& found);

}  // namespace weft::runner
