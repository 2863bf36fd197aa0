#include <ostream>

#include <weft/runner/reports.hpp>

#include "escape.hpp"
#include "verdict.hpp"

namespace weft::runner {
namespace {

std::string content(std::string_view bytes) {
  return escaped(bytes, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}});
}

std::string attribute(const std::string& name, std::string_view bytes) {
  const std::string value = escaped(
      bytes, {{'&', "&amp;"}, {'<', "&lt;"}, {'"', "&quot;"}, {'\n', "&#10;"}, {'\t', "&#9;"}});
  return ' ' + name + "=\"" + value + '"';
}

struct Totals {
  std::size_t tests = 0, failures = 0, errors = 0, passed = 0;

  Totals& operator+=(const Tally& tally) {
    tests += tally.total();
    failures += tally[Verdict::fail] + tally[Verdict::xpass];
    errors += tally[Verdict::not_reached];
    passed += tally[Verdict::pass];
    return *this;
  }

  friend std::ostream& operator<<(std::ostream& out, const Totals& totals) {
    const std::size_t skipped = totals.tests - totals.failures - totals.errors - totals.passed;
    return out << " tests=\"" << totals.tests << "\" failures=\"" << totals.failures
               << "\" errors=\"" << totals.errors << "\" skipped=\"" << skipped << '"';
  }
};

void write_case(const Cell& cell, std::ostream& out) {
  const Outcome& outcome = cell.outcome;
  const Verdict verdict = verdict_of(outcome);
  out << "    <testcase" << attribute("classname", cell.target) << attribute("name", cell.id.label);
  if (outcome.duration_ms) out << attribute("time", std::to_string(*outcome.duration_ms / 1000));
  out << '>';
  if (is_red(verdict)) {
    const char* element = verdict == Verdict::not_reached ? "error" : "failure";
    out << '<' << element << attribute("message", describe(outcome)) << '>'
        << content(outcome.output);
    if (!outcome.replay.empty()) out << "\nreplay: " << content(outcome.replay);
    out << "</" << element << '>';
  } else {
    if (verdict != Verdict::pass)
      out << "<skipped" << attribute("message", describe(outcome)) << "/>";
    if (!outcome.output.empty())
      out << "<system-out>" << content(outcome.output) << "</system-out>";
  }
  out << "</testcase>\n";
}

void write_target(const Matrix& matrix, std::size_t target, std::ostream& out) {
  const std::string& name = matrix.targets[target];
  out << "  <testsuite" << attribute("name", name) << (Totals() += tally_of(matrix, target))
      << ">\n";
  for (const Matrix::Row& row : matrix.rows()) {
    if (const Outcome* outcome = outcome_at(row, target)) write_case({name, row.id, *outcome}, out);
  }
  out << "  </testsuite>\n";
}

}  // namespace

void write_junit(const Matrix& matrix, std::ostream& out) {
  // Readers of JUnit heed only cases, so each error of the run is given as one.
  const Totals of_errors{.tests = matrix.errors.size(), .errors = matrix.errors.size()};
  Totals of_all = of_errors;
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    of_all += tally_of(matrix, target);
  }

  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      << "<testsuites" << attribute("name", matrix.title) << of_all << ">\n";
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    write_target(matrix, target, out);
  }
  if (!matrix.errors.empty()) {
    out << "  <testsuite name=\"run errors\"" << of_errors << ">\n";
    for (std::size_t number = 0; const std::string& error : matrix.errors) {
      out << R"(    <testcase classname="run errors" name="error )" << ++number << "\"><error"
          << attribute("message", error) << "/></testcase>\n";
    }
    out << "  </testsuite>\n";
  }
  out << "</testsuites>\n";
}

}  // namespace weft::runner
