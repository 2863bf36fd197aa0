#pragma once

#include <optional>
#include <vector>

#include <weft/runner/known_failures.hpp>
#include <weft/runner/matrix.hpp>
#include <weft/runner/stream.hpp>
#include <weft/runner/test.hpp>

#include "console.hpp"
#include "listener.hpp"

namespace weft::runner {

/// Judges each outcome by the known failures, and hands it to the console, the stream and the
/// matrix.
class Recorder final : public Listener {
 public:
  struct Outlets {
    Matrix& results;
    Console& console;
    std::optional<StreamWriter>& stream;
  };

  Recorder(const Project& project, const TestOptions& options, const KnownFailures& known,
           Supervisor& supervisor, Outlets outlets);

  /// For a case that did not run, and so cannot be excused.
  void record(const Case& which, Outcome outcome);

  void on_outcome(const Case& which, Outcome outcome) override;
  void on_error(const std::string& message) override;
  void on_progress(std::span<const Case* const> running) override;

  /// The known failures that passed, under `--update-known-failures`.
  const std::vector<CaseId>& mended() const { return mended_; }

 private:
  std::string replay_command(const Case& which) const;

  const Project& project_;
  const TestOptions& options_;
  const KnownFailures& known_;
  Supervisor& supervisor_;
  Outlets outlets_;
  std::vector<CaseId> mended_;
};

}  // namespace weft::runner
