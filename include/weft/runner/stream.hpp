#pragma once

#include <cstddef>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include <weft/runner/files.hpp>
#include <weft/runner/result.hpp>

namespace weft::runner {

struct StreamHeader {
  std::string target;
  std::string suite;
  std::size_t segment = 0;
  std::string artifact_sha256;
  /// False for a runner that knows nothing of tags, and so runs cases that do not apply.
  bool follows_tags = true;
};

/// Writes a results stream, flushing each line, so that a run which is killed leaves one that is
/// merely unterminated. It throws if it cannot write.
class StreamWriter {
 public:
  StreamWriter(const Path& file, const StreamHeader& header);

  void add(const CaseId& id, const Outcome& outcome);
  void add_run_error(const std::string& message);
  void finish();

 private:
  void write(const std::string& line);

  Path file_;
  std::ofstream out_;
};

struct CaseReport {
  CaseId id;
  Outcome outcome;  ///< never with an excuse: a stream cannot pardon its own failures
  std::optional<std::string> unknown_status;  ///< if set, the outcome's status means nothing
};

/// Reads a results stream a line at a time. A malformed line is an `InputError`.
class StreamReader {
 public:
  /// `file` is the stream's name in messages.
  StreamReader(std::istream& in, Path file);

  const Path& file() const { return file_; }

  /// There is none if the stream stops before the end of its first line.
  const std::optional<StreamHeader>& header() const { return header_; }

  std::optional<CaseReport> next();

  /// These two are settled once `next` has no more.
  bool ended() const { return ended_; }
  const std::vector<std::string>& run_errors() const { return run_errors_; }

 private:
  /// Takes in one line, if there is one.
  bool advance();

  std::istream& in_;
  Path file_;
  std::size_t line_ = 0;
  std::optional<StreamHeader> header_;
  std::optional<CaseReport> pending_;
  std::vector<std::string> run_errors_;
  bool ended_ = false;
};

}  // namespace weft::runner
