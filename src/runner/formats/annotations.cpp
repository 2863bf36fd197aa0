#include <cstdlib>
#include <ostream>

#include <weft/runner/reports.hpp>
#include <weft/runner/text.hpp>

#include "escape.hpp"
#include "verdict.hpp"

namespace weft::runner {
namespace {

void annotate(std::string_view level, std::string_view title, std::string_view message,
              std::ostream& out) {
  out << "::" << level
      << " title=" << escaped(title, {{'%', "%25"}, {'\n', "%0A"}, {':', "%3A"}, {',', "%2C"}})
      << "::" << escaped(message, {{'%', "%25"}, {'\n', "%0A"}}) << '\n';
}

void annotate_failure(const Cell& cell, std::ostream& out) {
  constexpr std::size_t longest_output = 2000;
  Excerpt output(longest_output);
  output.append(trimmed(cell.outcome.output));
  std::string message = cell.id.label + ' ' + describe(cell.outcome);
  if (!cell.outcome.output.empty()) message += '\n' + output.text();
  if (!cell.outcome.replay.empty()) message += "\nreplay: " + cell.outcome.replay;
  annotate("error", cell.id.label + " on " + cell.target, message, out);
}

}  // namespace

void write_annotations(const Matrix& matrix, std::ostream& out) {
  const char* flag = std::getenv("GITHUB_ACTIONS");
  if (!flag || std::string_view(flag) != "true") return;

  // GitHub shows only a step's first few, so those that speak for many cases go first.
  for (const std::string& error : matrix.errors) annotate("error", matrix.title, error, out);
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    if (const std::size_t count = tally_of(matrix, target)[Verdict::not_reached]) {
      annotate("error", matrix.targets[target], case_count(count) + " not reached", out);
    }
  }

  constexpr std::size_t most_failures = 50;
  const std::vector<Cell> failures = cells_with(matrix, {Verdict::fail, Verdict::xpass});
  for (std::size_t shown = 0; const Cell& failure : failures) {
    if (shown++ < most_failures) annotate_failure(failure, out);
  }
  if (failures.size() > most_failures) {
    annotate("error", matrix.title, case_count(failures.size() - most_failures) + " more failed",
             out);
  }
  for (const std::string& warning : matrix.warnings)
    annotate("warning", matrix.title, warning, out);
}

}  // namespace weft::runner
