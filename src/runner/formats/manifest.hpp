#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include <weft/runner/lock.hpp>

namespace weft::runner {

/// The targets that results are expected from, and what each can do.
struct Manifest {
  struct Feature {
    bool gated = true;  ///< otherwise structural
    std::size_t line = 0;
  };

  struct ExpectedFailure {
    std::string listed;  ///< a name or a label
    std::string reason;  ///< with where it is tracked
    std::size_t line = 0;
  };

  struct Target {
    std::string name;
    std::vector<std::string> missing_features;
    std::size_t features_line = 0;
    bool optional = false;
    std::map<std::string, ExpectedFailure> expected_failures;  ///< by the case's name
  };

  Path file;
  std::map<std::string, Feature> features;
  std::vector<Target> targets;
  /// Unknown keys. A later version may have added them, or they may be slips.
  std::vector<std::string> warnings;
};

Manifest read_manifest(const Path& file);

/// Where a manifest and a lock file disagree about features, whatever the results may be.
std::vector<std::string> feature_errors(const Manifest& manifest, const Lock& lock);

}  // namespace weft::runner
