#include "verdict.hpp"

#include <algorithm>
#include <functional>

#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

struct Wording {
  std::string_view name, phrase;
};

constexpr Wording verdict_wordings[] = {
    {"fail", "failed"},
    {"xpass", "passed, but is listed as an expected failure"},
    {"not-reached", "was not reached"},
    {"N/A", "does not apply"},
    {"pass", "passed"},
    {"skipped", "was skipped"},
    {"deselected", "was deselected"},
    {"xfail", "failed as expected"},
};

}  // namespace

Verdict verdict_of(const Outcome& outcome) {
  switch (outcome.status) {
    case Status::pass: return outcome.excuse ? Verdict::xpass : Verdict::pass;
    case Status::fail: return outcome.excuse ? Verdict::xfail : Verdict::fail;
    case Status::skipped: return Verdict::skipped;
    case Status::not_applicable: return Verdict::not_applicable;
    case Status::deselected: return Verdict::deselected;
    case Status::not_reached: return Verdict::not_reached;
  }
  std::unreachable();
}

std::string_view name_of(Verdict verdict) {
  return verdict_wordings[std::to_underlying(verdict)].name;
}

std::string describe(const Outcome& outcome) {
  const bool excused = outcome.expected_failure() || outcome.unexpected_pass();
  const std::string& reason = excused ? *outcome.excuse : outcome.detail;
  const std::string phrase(verdict_wordings[std::to_underlying(verdict_of(outcome))].phrase);
  return reason.empty() ? phrase : phrase + ": " + one_line(reason);
}

std::size_t Tally::total() const { return std::ranges::fold_left(counts_, 0UZ, std::plus()); }

std::string Tally::text() const {
  std::string text;
  for (std::size_t verdict = 0; verdict < counts_.size(); ++verdict) {
    if (counts_[verdict] == 0) continue;
    text += (text.empty() ? "" : ", ") + std::to_string(counts_[verdict]) + ' ';
    text += verdict_wordings[verdict].name;
  }
  return text.empty() ? "no results" : text;
}

const Outcome* outcome_at(const Matrix::Row& row, std::size_t target) {
  return target < row.cells.size() && row.cells[target] ? &*row.cells[target] : nullptr;
}

Tally tally_of(const Matrix& matrix, std::size_t target) {
  Tally tally;
  for (const Matrix::Row& row : matrix.rows()) {
    if (const Outcome* outcome = outcome_at(row, target)) tally.add(*outcome);
  }
  return tally;
}

std::vector<Cell> cells_with(const Matrix& matrix, std::initializer_list<Verdict> verdicts) {
  std::vector<Cell> cells;
  for (const Matrix::Row& row : matrix.rows()) {
    for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
      const Outcome* outcome = outcome_at(row, target);
      if (outcome && std::ranges::contains(verdicts, verdict_of(*outcome))) {
        cells.push_back({matrix.targets[target], row.id, *outcome});
      }
    }
  }
  return cells;
}

std::string case_count(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " case" : " cases");
}

}  // namespace weft::runner
