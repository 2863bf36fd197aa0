#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/function.hpp>
#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/run.hpp>
#include <weft/spec/spec.hpp>

#include "checks.hpp"
#include "fakes/fake_port.hpp"

namespace weft::spec {

/// One life of an app, from mount to unmount. It keeps the first thing that goes wrong.
class Playthrough : WarningSink {
 public:
  Playthrough(const Spec& spec, Driver& driver, const RunOptions& options)
      : spec_(spec), driver_(driver), options_(options), mark_(driver) {}

  FakePort& world() { return world_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// Follows the setup forms, and starts the app.
  void mount();

  /// Calls `each` for the script's steps and then the spec's, up to the first failure.
  void play(FunctionRef<void(const Step&)> each);

  /// Does what a step says, and throws if it fails.
  Seen follow(const Step& step);

  /// Keeps whatever `work` throws or warns of as the failure of the step `source`.
  void attempt(Phase phase, Position position, std::string_view source, FunctionRef<void()> work);

  bool has_failed() const { return failure_.has_value(); }
  std::optional<Failure> take_failure() { return std::exchange(failure_, std::nullopt); }

  [[nodiscard]] std::optional<Failure> unmount();

 private:
  void receive(const Diagnostic& warning) noexcept override;

  const Spec& spec_;
  Driver& driver_;
  const RunOptions& options_;
  FakePort world_;
  Mark mark_;
  std::optional<Diagnostic> warning_;  ///< of fixed size, so it does not disturb the metrics
  std::vector<std::string> warnings_;  ///< those that are allowed
  std::optional<Failure> failure_;
};

}  // namespace weft::spec
