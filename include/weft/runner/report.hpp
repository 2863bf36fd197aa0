#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace weft::runner {

/// What became of one case.
struct Verdict {
  std::string id;
  std::string title;
  bool passed = false;
  std::vector<std::string> notes;  ///< why it failed, and anything that was not checked
};

/// "path:3:7: message", which editors can follow. Line 0 is the file as a whole.
std::string located(std::string_view path, int line, int column, std::string_view message);

/// Prints each verdict as it comes, and the totals last.
class Report {
 public:
  explicit Report(std::ostream& out) : out_(out) {}

  void add(const Verdict& verdict);

  /// Returns whether every case passed.
  bool finish();

 private:
  std::ostream& out_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
};

}  // namespace weft::runner
