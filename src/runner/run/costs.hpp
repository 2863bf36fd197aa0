#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <weft/runner/matrix.hpp>
#include <weft/runner/suite.hpp>

namespace weft::runner {

/// Whole, so that every machine adds them up alike.
using Milliseconds = std::uint64_t;

/// The costs file: on each line, a case's name and how many milliseconds it takes.
class Costs {
 public:
  /// The file need not exist.
  explicit Costs(Path file);

  /// For each case. One that is not listed is taken to cost the median.
  std::vector<Milliseconds> of(std::span<const Case> cases) const;

  /// Rewrites the file with the times of what passed or failed in a run.
  void update(const Matrix& results);

 private:
  Path file_;
  std::map<std::string, Milliseconds> by_name_;
};

}  // namespace weft::runner
