#include <algorithm>
#include <map>
#include <ostream>
#include <set>

#include <weft/runner/reports.hpp>
#include <weft/runner/text.hpp>

#include "verdict.hpp"

namespace weft::runner {
namespace {

using Lines = std::vector<std::string>;

/// GitHub refuses a job summary past 1 MiB, so each list and each text in it is bounded.
constexpr std::size_t longest_list = 200;
constexpr std::size_t longest_text = 1000;

/// Users' text, on one line and with no power to start markup.
std::string plain(std::string_view bytes) {
  std::string text;
  for (const char byte : one_line(bytes.substr(0, longest_text))) {
    if (std::string_view("\\`*_[]<>|&~#$").contains(byte)) text += '\\';
    text += byte;
  }
  return bytes.size() > longest_text ? text + "..." : text;
}

void write_section(std::string_view heading, std::string_view table_head, const Lines& lines,
                   std::ostream& out) {
  if (lines.empty()) return;
  out << "\n## " << heading << "\n\n" << table_head;
  const std::size_t shown = std::min(lines.size(), longest_list);
  for (std::size_t line = 0; line < shown; ++line) out << lines[line] << '\n';
  if (shown < lines.size()) out << "\nAnd " << lines.size() - shown << " more.\n";
}

std::string table_head(const Lines& columns) {
  std::string titles = "|", rules = "|";
  for (const std::string& column : columns) {
    titles += ' ' + plain(column) + " |";
    rules += " --- |";
  }
  return titles + '\n' + rules + '\n';
}

/// A row for each first segment, which is a suite.
void write_suites(const Matrix& matrix, std::ostream& out) {
  std::map<std::string, std::vector<const Matrix::Row*>> suites;
  for (const Matrix::Row& row : matrix.rows()) {
    suites[row.id.label.substr(0, row.id.label.find('/'))].push_back(&row);
  }
  Lines lines;
  for (const auto& [suite, rows] : suites) {
    std::string line = "| " + plain(suite) + " (" + case_count(rows.size()) + ") |";
    for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
      Tally tally;
      for (const Matrix::Row* row : rows) {
        if (const Outcome* outcome = outcome_at(*row, target)) tally.add(*outcome);
      }
      const std::size_t missing = tally.total() > 0 ? rows.size() - tally.total() : 0;
      line += ' ' + tally.text() + (missing > 0 ? ", " + std::to_string(missing) + " missing" : "");
      line += " |";
    }
    lines.push_back(line);
  }
  Lines columns = {"Suite"};
  columns.append_range(matrix.targets);
  write_section("Suites", table_head(columns), lines, out);
}

std::string without_host(const CaseId& id) {
  std::string label = id.label;
  const std::size_t at = label.find('/' + id.host + '/');
  return at == std::string::npos ? label : label.erase(at, id.host.size() + 1);
}

/// A row for each test that runs on hosts, with the hosts side by side. Those that fail go first.
void write_hosts(const Matrix& matrix, std::ostream& out) {
  std::set<std::string> hosts;
  std::map<std::pair<std::string, std::size_t>, std::map<std::string, Verdict>> tests;
  for (const Matrix::Row& row : matrix.rows()) {
    if (row.id.host.empty()) continue;
    hosts.insert(row.id.host);
    for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
      if (const Outcome* outcome = outcome_at(row, target)) {
        tests[{without_host(row.id), target}][row.id.host] = verdict_of(*outcome);
      }
    }
  }
  Lines failing, others;
  for (const auto& [test, verdicts] : tests) {
    std::string line = "| " + plain(test.first) + " | " + plain(matrix.targets[test.second]) + " |";
    for (const std::string& host : hosts) {
      line.append(" ")
          .append(verdicts.contains(host) ? name_of(verdicts.at(host)) : "")
          .append(" |");
    }
    const bool fails = std::ranges::any_of(verdicts, [](auto& on) { return is_red(on.second); });
    (fails ? failing : others).push_back(line);
  }
  failing.append_range(others);
  Lines columns = {"Test", "Target"};
  columns.append_range(hosts);
  write_section("Hosts", table_head(columns), failing, out);
}

void write_cases(std::string_view heading, const std::vector<Cell>& cells, std::ostream& out) {
  Lines lines;
  for (const auto& [target, id, outcome] : cells) {
    lines.push_back("| " + plain(target) + " | " + plain(id.label) + " | " +
                    plain(describe(outcome)) + " |");
  }
  write_section(heading, table_head({"Target", "Case", "Result"}), lines, out);
}

void write_messages(std::string_view heading, Lines messages, std::ostream& out) {
  for (std::string& message : messages) message = "- " + plain(message);
  write_section(heading, "", messages, out);
}

}  // namespace

void write_markdown(const Matrix& matrix, std::ostream& out) {
  using enum Verdict;
  const bool green =
      matrix.errors.empty() && cells_with(matrix, {fail, xpass, not_reached}).empty();
  out << "# " << plain(matrix.title) << (green ? ": passed" : ": failed") << "\n\n";
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    const Tally tally = tally_of(matrix, target);
    out << "- " << plain(matrix.targets[target]) << ": " << tally.text() << " (" << tally.total()
        << " total)\n";
  }
  write_messages("Errors", matrix.errors, out);
  write_cases("Failures", cells_with(matrix, {fail, xpass}), out);
  write_cases("Not reached", cells_with(matrix, {not_reached}), out);
  write_suites(matrix, out);
  write_hosts(matrix, out);
  write_cases("Expected failures", cells_with(matrix, {xfail}), out);
  write_cases("Skipped", cells_with(matrix, {skipped}), out);
  write_messages("Warnings", matrix.warnings, out);
}

}  // namespace weft::runner
