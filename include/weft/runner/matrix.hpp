#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/runner/result.hpp>

namespace weft::runner {

/// Cases against targets: what every report is made from.
class Matrix {
 public:
  struct Row {
    CaseId id;
    /// By target. It may be shorter than `targets`.
    std::vector<std::optional<Outcome>> cells;
  };

  std::string title;
  std::vector<std::string> targets;
  std::vector<std::string> errors;
  std::vector<std::string> warnings;

  /// In the order of their first mention.
  const std::vector<Row>& rows() const { return rows_; }

  /// The row of that name, added if it is new. A label or host is taken from whoever has one.
  Row& row(const CaseId& id);

  /// So that memory stays bounded, outputs past the first 8 MiB in all are cut to a short excerpt.
  void set(const CaseId& id, std::size_t target, Outcome outcome);

 private:
  std::vector<Row> rows_;
  std::unordered_map<std::string, std::size_t> index_;
  std::size_t output_bytes_ = 0;
};

}  // namespace weft::runner
