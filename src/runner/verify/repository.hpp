#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include <weft/runner/process.hpp>

namespace weft::runner {

/// A git work tree. Only `lock` writes anything.
class Repository {
 public:
  /// The one that holds `folder`. Throws `std::runtime_error` if git finds none.
  Repository(const Path& folder, const Supervisor& supervisor);

  const Path& top() const { return top_; }

  /// The full name of the commit that `reference` stands for, if there is one.
  std::optional<std::string> find_commit(const std::string& reference) const;

  /// The paths, from the top and sorted, at which the index or the work tree differs from a commit.
  std::vector<std::string> changes_since(const std::string& commit) const;

  /// Keeps other verifiers out until the descriptor is closed. Throws if one is at work already.
  [[nodiscard]] Descriptor lock() const;

 private:
  Finished run_git(std::initializer_list<std::string> arguments) const;
  /// Git's whole output, less a last line feed. Throws if it fails.
  std::string ask(std::initializer_list<std::string> arguments) const;

  const Supervisor& supervisor_;
  Path top_;
  Path git_folder_;  ///< a linked work tree has its own
};

}  // namespace weft::runner
