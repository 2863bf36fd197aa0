#pragma once

#include <map>
#include <string>
#include <vector>

namespace weft::runner {

/// Faults of single cases, gathered by kind, so that a lost shard is one error and not thousands.
class Findings {
 public:
  void add(const std::string& fault, const std::string& name) { names_[fault].push_back(name); }

  /// A message for each kind: "`subject`: 2 cases `fault`: a/x, a/y".
  std::vector<std::string> messages(const std::string& subject) const;

 private:
  std::map<std::string, std::vector<std::string>> names_;
};

}  // namespace weft::runner
