#include "ledger.hpp"

#include <utility>

#include <weft/runner/text.hpp>

#include "escape.hpp"
#include "verdict.hpp"

namespace weft::runner {

Matrix matrix_for(const Inventory& inventory) {
  Matrix matrix;
  matrix.title = inventory.lock().suite;
  for (const std::string& name : inventory.names()) matrix.row({.name = name});
  return matrix;
}

Ledger::Ledger(const Inventory& inventory, Matrix& matrix, const std::string& target)
    : inventory_(inventory), matrix_(matrix), target_(target), column_(matrix.targets.size()) {
  matrix.targets.push_back(target);
}

void Ledger::read(StreamReader& stream, Review review) {
  if (stream.header()) check_header(*stream.header(), stream.file());
  while (std::optional<CaseReport> report = stream.next()) enter(std::move(*report), review);
  for (const std::string& message : stream.run_errors()) error(message);
  if (!stream.ended()) {
    cut_short_ = true;
    error(located(stream.file(), 0, 0, "the stream is unterminated, so its run was cut short"));
  }
}

void Ledger::check_header(const StreamHeader& header, const Path& file) {
  const auto warn = [&](const std::string& message) {
    matrix_.warnings.push_back(located(file, 0, 0, message));
  };
  // No more than a hint: coverage is judged by the cases.
  if (const auto [first, is_new] = segments_.emplace(header.segment, file); !is_new) {
    warn("segment " + std::to_string(header.segment) + " is also in " + first->second.string());
  }
  const auto compare = [&](const std::string& what, const auto& given, const auto& locked) {
    if (given.empty() || locked.empty() || given == locked) return;
    warn(what + " is " + in_quotes(given) + ", but " + in_quotes(locked) + " in the lock file");
  };
  compare("the suite's name", header.suite, inventory_.lock().suite);
  compare("the artifact's hash", header.artifact_sha256, inventory_.lock().artifact_sha256);
}

void Ledger::enter(CaseReport report, Review review) {
  const std::string& name = report.id.name;
  const std::vector<std::string>* tags = inventory_.tags_of(name);
  if (!tags) return flag("not in the lock file", name);
  prefixes_seen_.insert(inventory_.open_prefix_of(name));

  const Outcome* earlier = outcome_at(matrix_.row(report.id), column_);
  if (earlier || set_aside_.contains(name)) flag("reported twice", name);
  if (report.unknown_status) {
    set_aside_.insert(name);
    return flag("set aside, with the unknown status " + in_quotes(*report.unknown_status), name);
  }
  review(report, *tags);
  // Of two reports, a failure is the one to show.
  if (!earlier || report.outcome.status == Status::fail) {
    matrix_.set(report.id, column_, std::move(report.outcome));
  }
}

void Ledger::close() {
  account_for_unreported();
  matrix_.errors.append_range(findings_.messages(target_));
  if (cut_short_) return;
  check_open_prefixes();
  check_that_some_ran();
}

void Ledger::account_for_unreported() {
  for (const Matrix::Row& row : matrix_.rows()) {
    if (outcome_at(row, column_) || set_aside_.contains(row.id.name)) continue;
    if (cut_short_) {
      matrix_.set(row.id, column_,
                  {.status = Status::not_reached, .detail = "a stream is unterminated"});
    } else if (inventory_.lists(row.id.name)) {
      flag("in the lock file but not reported", row.id.label);
    } else {
      flag("generated on another target but not reported", row.id.label);
    }
  }
}

/// The lock file cannot say which of these cases are missing, so look for other signs.
void Ledger::check_open_prefixes() {
  bool any_open = false;
  for (const Lock::Generated& generated : inventory_.lock().generated) {
    if (!generated.cases.empty()) continue;
    any_open = true;
    if (!prefixes_seen_.contains(&generated)) {
      error("no case was reported under the generated prefix " + generated.prefix);
    }
  }
  const std::size_t first = segments_.begin()->first, last = segments_.rbegin()->first;
  if (any_open && last - first >= segments_.size()) {
    error("a segment between " + std::to_string(first) + " and " + std::to_string(last) +
          " is missing, and may have held generated cases");
  }
}

void Ledger::check_that_some_ran() {
  using enum Verdict;
  const Tally tally = tally_of(matrix_, column_);
  const std::size_t unrun = tally[skipped] + tally[not_applicable] + tally[deselected];
  if (unrun == tally.total() && (tally[deselected] > 0 || matrix_.rows().empty())) {
    error("no case ran (" + tally.text() + ')');
  } else if (unrun == tally.total() && unrun > 0) {
    matrix_.warnings.push_back(target_ + ": no case ran (" + tally.text() + ')');
  } else if (tally[deselected] > 0) {
    matrix_.warnings.push_back(target_ + ": " + case_count(tally[deselected]) + " deselected");
  }
}

void Ledger::error(const std::string& message) {
  matrix_.errors.push_back(one_line(target_ + ": " + message));
}

}  // namespace weft::runner
