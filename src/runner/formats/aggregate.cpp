#include <algorithm>
#include <fstream>
#include <iostream>
#include <unordered_set>
#include <utility>

#include <weft/runner/join.hpp>
#include <weft/runner/known_failures.hpp>
#include <weft/runner/names.hpp>
#include <weft/runner/reports.hpp>

#include "escape.hpp"
#include "ledger.hpp"
#include "manifest.hpp"
#include "summary.hpp"

namespace weft::runner {
namespace {

/// Joins streams into one matrix, and holds them to the manifest.
class Aggregation {
 public:
  explicit Aggregation(const AggregateOptions& options)
      : inventory_(options.lock),
        manifest_(read_manifest(options.targets)),
        known_(options.known_failures.empty() ? KnownFailures()
                                              : KnownFailures(options.known_failures)),
        matrix_(matrix_for(inventory_)) {
    matrix_.errors = feature_errors(manifest_, inventory_.lock());
    matrix_.warnings = manifest_.warnings;
    for (const Target& target : manifest_.targets) {
      ledgers_.emplace_back(inventory_, matrix_, target.name);
    }
    for (const std::string& file : options.streams) read(file);
    close_ledgers();
    check_excuses();
  }

  const Matrix& matrix() const { return matrix_; }

 private:
  using Target = Manifest::Target;

  void read(const Path& file) {
    std::ifstream in(file, std::ios::binary);
    StreamReader stream(in, file);
    const std::optional<StreamHeader>& header = stream.header();
    if (!header) return error(file, 0, "the stream is unterminated, and lacks even a first line");
    const auto target = std::ranges::find(manifest_.targets, header->target, &Target::name);
    if (target == manifest_.targets.end()) {
      return error(file, 0,
                   "unknown target " + in_quotes(header->target) + ": the manifest lacks it");
    }
    Ledger& ledger = ledgers_[target - manifest_.targets.begin()];
    ledger.read(stream, [&](CaseReport& report, Tags tags) {
      Outcome& outcome = report.outcome;
      const std::optional<std::string> excluded_by = excluding_tag(tags, target->missing_features);
      if (excluded_by && !header->follows_tags) {
        outcome = {.status = Status::not_applicable, .detail = *excluded_by};
      } else if (excluded_by && outcome.status != Status::not_applicable) {
        ledger.flag("reported as " + std::string(name_of(outcome.status)) +
                        " though excluded by the tag " + *excluded_by,
                    report.id.name);
      } else if (!excluded_by && outcome.status == Status::not_applicable) {
        ledger.flag("reported as not-applicable though excluded by no tag", report.id.name);
      } else if (outcome.status == Status::pass || outcome.status == Status::fail) {
        outcome.excuse = excuse_for(report.id, *target);
      }
    });
  }

  std::optional<std::string> excuse_for(const CaseId& id, const Target& target) const {
    const auto expected = target.expected_failures.find(id.name);
    if (expected != target.expected_failures.end()) return expected->second.reason;
    if (const KnownFailures::Entry* known = known_.find(id)) return known->reason;
    return std::nullopt;
  }

  void close_ledgers() {
    for (std::size_t at = 0; at < ledgers_.size(); ++at) {
      const Target& target = manifest_.targets[at];
      if (ledgers_[at].has_results()) {
        ledgers_[at].close();
      } else if (target.optional) {
        matrix_.warnings.push_back(target.name + ": this optional target has no results");
      } else {
        matrix_.errors.push_back(target.name + ": this required target has no results");
      }
    }
    // Which could otherwise pass, if every target is optional.
    if (matrix_.errors.empty() && std::ranges::none_of(ledgers_, &Ledger::has_results)) {
      matrix_.errors.emplace_back("no target has results");
    }
  }

  /// An excuse that can never be used would stay for ever.
  void check_excuses() {
    std::unordered_set<std::string_view> cases;
    for (const Matrix::Row& row : matrix_.rows()) cases.insert(row.id.name);

    for (const Target& target : manifest_.targets) {
      for (const auto& [name, failure] : target.expected_failures) {
        const std::string subject = "the expected failure " + failure.listed;
        if (!cases.contains(name)) {
          error(manifest_.file, failure.line, subject + " names no case");
        } else if (excluding_tag(*inventory_.tags_of(name), target.missing_features)) {
          error(manifest_.file, failure.line, subject + " does not apply to " + target.name);
        }
      }
    }
    for (const KnownFailures::Entry& entry : known_.entries()) {
      if (cases.contains(name_for(entry.listed))) continue;
      error(known_.file(), entry.line, "the known failure " + entry.listed + " names no case");
    }
  }

  void error(const Path& file, std::size_t line, std::string_view cause) {
    matrix_.errors.push_back(located(file, line, 0, cause));
  }

  Inventory inventory_;
  Manifest manifest_;
  KnownFailures known_;
  Matrix matrix_;
  std::vector<Ledger> ledgers_;  ///< by target
};

void write_json(const Matrix& matrix, const std::vector<std::string>& errors, std::ostream& out) {
  out << R"({"targets":{)";
  const char* separator = "";
  for (std::size_t target = 0; target < matrix.targets.size(); ++target) {
    const Tally tally = tally_of(matrix, target);
    if (tally.total() == 0) continue;
    out << std::exchange(separator, ",") << in_quotes(matrix.targets[target]) << ':'
        << json_counts(tally);
  }
  out << R"(},"errors":)" << json_list(errors) << R"(,"warnings":)" << json_list(matrix.warnings)
      << "}\n";
}

void write_reports(const Matrix& matrix, const AggregateOptions& options) {
  const auto save = [&](const std::string& file, auto write) {
    if (!file.empty()) replace_file(file, [&](std::ostream& report) { write(matrix, report); });
  };
  save(options.markdown, write_markdown);
  save(options.html, write_html);
  save(options.junit, write_junit);
}

/// An earlier run's reports must not be left to pass for this one's.
Aggregation read_or_report(const AggregateOptions& options) try {
  return Aggregation(options);
} catch (const std::exception& fault) {
  Matrix nothing;
  nothing.errors = {fault.what()};
  write_reports(nothing, options);
  throw;
}

}  // namespace

int aggregate(const AggregateOptions& options, std::ostream& out) {
  const Aggregation aggregation = read_or_report(options);
  const Matrix& matrix = aggregation.matrix();

  write_reports(matrix, options);
  // GitHub reads both outputs, and JSON must have one to itself.
  write_annotations(matrix, options.json ? std::cerr : out);

  std::vector<std::string> errors = errors_of(matrix);
  errors.append_range(failures_of(matrix));
  if (options.json) {
    write_json(matrix, errors, out);
  } else {
    write_summary(matrix, out);
  }
  return errors.empty() ? 0 : 1;
}

}  // namespace weft::runner
