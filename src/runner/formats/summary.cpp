#include "summary.hpp"

#include <ostream>

#include <weft/runner/text.hpp>

#include "escape.hpp"
#include "findings.hpp"

namespace weft::runner {

std::vector<std::string> failures_of(const Matrix& matrix) {
  std::vector<std::string> failures;
  for (const auto& [target, id, outcome] : cells_with(matrix, {Verdict::fail, Verdict::xpass})) {
    failures.push_back(target + ": " + id.label + ' ' + describe(outcome));
  }
  return failures;
}

std::vector<std::string> errors_of(const Matrix& matrix) {
  std::map<std::string, Findings> by_target;
  for (const Cell& cell : cells_with(matrix, {Verdict::not_reached})) {
    by_target[cell.target].add("not reached", cell.id.label);
  }
  std::vector<std::string> errors = matrix.errors;
  for (const auto& [target, findings] : by_target) errors.append_range(findings.messages(target));
  return errors;
}

std::string json_counts(const Tally& tally) {
  std::string members;
  const auto add = [&](std::string_view status, std::size_t count) {
    if (count == 0) return;
    members += (members.empty() ? "" : ",") + in_quotes(status) + ':' + std::to_string(count);
  };
  add(name_of(Status::pass), tally[Verdict::pass] + tally[Verdict::xpass]);
  add(name_of(Status::fail), tally[Verdict::fail]);
  add(name_of(Status::skipped), tally[Verdict::skipped]);
  add(name_of(Status::not_applicable), tally[Verdict::not_applicable]);
  add(name_of(Status::deselected), tally[Verdict::deselected]);
  add(name_of(Status::not_reached), tally[Verdict::not_reached]);
  add(name_of(Verdict::xfail), tally[Verdict::xfail]);
  return '{' + members + '}';
}

std::string json_list(const std::vector<std::string>& texts) {
  std::string items;
  for (const std::string& text : texts) items += (items.empty() ? "" : ",") + in_quotes(text);
  return '[' + items + ']';
}

void write_labelled(std::string_view label, const std::vector<std::string>& lines,
                    std::ostream& out) {
  for (const std::string& line : lines) out << label << ": " << one_line(line) << '\n';
}

void write_summary(const Matrix& matrix, std::ostream& out) {
  const std::vector<std::string> errors = errors_of(matrix), failures = failures_of(matrix);
  write_labelled("warning", matrix.warnings, out);
  write_labelled("failure", failures, out);
  write_labelled("error", errors, out);
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    out << one_line(matrix.targets[target]) << ": " << tally_of(matrix, target).text() << '\n';
  }
  out << (errors.empty() && failures.empty() ? "Passed\n" : "Failed\n");
}

}  // namespace weft::runner
