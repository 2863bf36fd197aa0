#pragma once

#include <cstddef>
#include <iosfwd>
#include <span>
#include <string>

#include <weft/runner/matrix.hpp>
#include <weft/runner/suite.hpp>

#include "../formats/verdict.hpp"

namespace weft::runner {

/// What `weft test` prints.
class Console {
 public:
  /// If `live`, it uses colour, and keeps a line of progress below the rest.
  Console(std::ostream& out, bool live, std::size_t case_total);

  void show_outcome(const CaseId& id, const Outcome& outcome);
  void show_progress(std::span<const Case* const> running);
  void show_note(const std::string& note);

  /// Names all that did not simply pass, and ends with the counts.
  void show_summary(const Matrix& results);

 private:
  std::string heading(const CaseId& id, const Outcome& outcome) const;
  void print(const std::string& lines);

  std::ostream& out_;
  bool live_;
  bool coloured_;
  std::size_t case_total_;
  std::size_t done_ = 0;
  std::size_t failed_ = 0;
  Clock::time_point start_ = Clock::now();
  std::string progress_;
};

/// Each line after a margin, safe to print.
std::string with_margin(std::string_view margin, std::string_view output);

}  // namespace weft::runner
