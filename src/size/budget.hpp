#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include <weft/runner/toml.hpp>
#include <weft/size/report.hpp>

namespace weft::size {

/// The `[size.APP]` tables of a weft.toml.
class Budgets {
 public:
  Budgets() = default;
  /// Throws if one is malformed.
  explicit Budgets(const Path& file);

  /// Refuses a budget for any other app, since it would never be checked.
  void allow_only(const std::vector<std::string>& apps) const;

  bool cover(const Report& report) const;

  /// Writes a line for each budget of the report's subjects, and says whether all are met.
  bool check(const Report& report, std::ostream& out) const;

 private:
  struct Kind;
  struct Budget {
    std::string app;
    const Kind* kind;
    Bytes limit;

    bool covers(const Subject& subject) const;
  };

  static const Kind kinds[];

  std::optional<runner::TomlTable> tables_;
  std::vector<Budget> budgets_;
};

}  // namespace weft::size
