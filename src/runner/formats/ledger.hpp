#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <unordered_set>

#include <weft/base/function.hpp>
#include <weft/runner/matrix.hpp>
#include <weft/runner/stream.hpp>

#include "findings.hpp"
#include "inventory.hpp"

namespace weft::runner {

/// A matrix with a row for each case that the lock file names, and as yet no target.
Matrix matrix_for(const Inventory& inventory);

/// Accounts for every case on one target, over all of its streams: each once, and nothing else. It
/// fills a column of the matrix, and adds what is amiss to the matrix's errors and warnings.
class Ledger {
 public:
  /// May amend a report before it is entered.
  using Review = FunctionRef<void(CaseReport&, Tags)>;

  Ledger(const Inventory& inventory, Matrix& matrix, const std::string& target);

  void read(StreamReader& stream, Review review);
  bool has_results() const { return !segments_.empty(); }

  /// Notes a fault of one of this target's cases.
  void flag(const std::string& fault, const std::string& name) { findings_.add(fault, name); }

  /// Judges coverage. Call it once every target's streams are read, as the generated cases of any
  /// are expected of all.
  void close();

 private:
  void check_header(const StreamHeader& header, const Path& file);
  void enter(CaseReport report, Review review);
  void account_for_unreported();
  void check_open_prefixes();
  void check_that_some_ran();
  void error(const std::string& message);

  const Inventory& inventory_;
  Matrix& matrix_;
  std::string target_;
  std::size_t column_;
  std::map<std::size_t, Path> segments_;
  std::unordered_set<std::string> set_aside_;
  std::unordered_set<const Lock::Generated*> prefixes_seen_;
  Findings findings_;
  bool cut_short_ = false;
};

}  // namespace weft::runner
