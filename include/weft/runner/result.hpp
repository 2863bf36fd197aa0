#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace weft::runner {

enum class Status : std::uint8_t { pass, fail, skipped, not_applicable, deselected, not_reached };

inline constexpr std::string_view status_names[] = {"pass",           "fail",       "skipped",
                                                    "not-applicable", "deselected", "not-reached"};

constexpr std::string_view name_of(Status status) { return status_names[static_cast<int>(status)]; }

/// How a case that ran came to an end.
enum class Provenance : std::uint8_t { none, returned, trap, case_timeout, execution_budget };

/// What became of one case on one target.
struct Outcome {
  Status status = Status::fail;
  Provenance provenance = Provenance::none;
  std::string detail;  ///< one line
  std::string output;  ///< any bytes; a stream's `diagnostics`, a line each
  bool output_complete = true;
  std::optional<double> duration_ms;
  std::string replay;  ///< a shell command that runs it again
  /// Set if it is listed as a known or expected failure: the reason given, which may be empty.
  std::optional<std::string> excuse;

  bool expected_failure() const { return status == Status::fail && excuse; }
  bool unexpected_pass() const { return status == Status::pass && excuse; }
};

struct CaseId {
  std::string name;   ///< in the grammar of names
  std::string label;  ///< what people call it
  std::string host;   ///< if set, a segment of both: cases that differ only in it are one test
};

}  // namespace weft::runner
