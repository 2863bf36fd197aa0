#include <iostream>

#include <weft/runner/join.hpp>

#include "ledger.hpp"
#include "summary.hpp"

namespace weft::runner {

int fold(const FoldOptions& options, std::istream& stream, std::ostream& out) {
  const Inventory inventory(options.lock);
  Matrix matrix = matrix_for(inventory);
  StreamReader reader(stream, "<stdin>");
  Ledger ledger(inventory, matrix, reader.header() ? reader.header()->target : "unknown target");

  // Without a manifest, the target's features are unknown. Yet an untagged case applies anywhere.
  Findings doubts;
  ledger.read(reader, [&](const CaseReport& report, Tags tags) {
    if (tags.empty() && report.outcome.status == Status::not_applicable) {
      doubts.add("not-applicable despite having no tags", report.id.name);
    }
  });
  ledger.close();
  matrix.warnings.append_range(doubts.messages(matrix.targets[0]));

  const std::vector<std::string> errors = errors_of(matrix);
  const Tally tally = tally_of(matrix, 0);
  if (options.json) {
    write_labelled("warning", matrix.warnings, std::cerr);
    out << R"({"counts":)" << json_counts(tally) << R"(,"errors":)" << json_list(errors) << "}\n";
  } else {
    write_summary(matrix, out);
  }
  return errors.empty() && tally[Verdict::fail] == 0 ? 0 : 1;
}

}  // namespace weft::runner
