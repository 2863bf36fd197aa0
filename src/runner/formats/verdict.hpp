#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/runner/matrix.hpp>

/// How the reports read a matrix, so that they all agree.
namespace weft::runner {

/// A status in the light of an excuse, in the order that counts are listed.
enum class Verdict : std::uint8_t {
  fail,
  xpass,
  not_reached,
  not_applicable,
  pass,
  skipped,
  deselected,
  xfail,
};

Verdict verdict_of(const Outcome& outcome);
std::string_view name_of(Verdict verdict);

/// Whether a case with this verdict fails the run.
constexpr bool is_red(Verdict verdict) { return verdict <= Verdict::not_reached; }

/// What happened and why, in a sentence without a subject: "failed: exited with status 3".
std::string describe(const Outcome& outcome);

class Tally {
 public:
  void add(const Outcome& outcome) { ++counts_[std::to_underlying(verdict_of(outcome))]; }

  std::size_t operator[](Verdict verdict) const { return counts_[std::to_underlying(verdict)]; }
  std::size_t total() const;

  /// "1 N/A, 6 pass, 1 xfail"
  std::string text() const;

 private:
  std::array<std::size_t, std::to_underlying(Verdict::xfail) + 1> counts_{};
};

/// Null if the target has no result for the case.
const Outcome* outcome_at(const Matrix::Row& row, std::size_t target);

Tally tally_of(const Matrix& matrix, std::size_t target);

struct Cell {
  const std::string& target;
  const CaseId& id;
  const Outcome& outcome;
};

/// The cells with any of these verdicts, case by case.
std::vector<Cell> cells_with(const Matrix& matrix, std::initializer_list<Verdict> verdicts);

/// "1 case", "2 cases"
std::string case_count(std::size_t count);

}  // namespace weft::runner
