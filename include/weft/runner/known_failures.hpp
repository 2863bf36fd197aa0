#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/runner/files.hpp>
#include <weft/runner/result.hpp>

namespace weft::runner {

/// `known-failures.txt`: a case's name or label on each line, and comments after `#`.
class KnownFailures {
 public:
  struct Entry {
    std::string listed;
    std::string reason;  ///< the comment on its line
    std::size_t line = 0;
  };

  KnownFailures() = default;
  explicit KnownFailures(Path file);

  const Path& file() const { return file_; }
  const std::vector<Entry>& entries() const { return entries_; }
  const Entry* find(const CaseId& id) const;

  /// Rewrites the file without the lines of these cases, and changes no other byte.
  void remove(const std::vector<CaseId>& cases) const;

 private:
  Path file_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> by_name_;
};

}  // namespace weft::runner
