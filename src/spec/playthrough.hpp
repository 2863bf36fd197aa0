#pragma once

#include <optional>

#include <weft/base/error.hpp>
#include <weft/base/function.hpp>
#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/spec.hpp>

#include "fakes/fake_port.hpp"

namespace weft::spec {

/// One life of an app, from mount to unmount. It keeps the first thing that goes wrong.
class Playthrough : WarningSink {
 public:
  Playthrough(const Spec& spec, Driver& driver) : spec_(spec), driver_(driver) {}

  FakePort& world() { return world_; }

  /// Follows the setup forms, and starts the app.
  void mount();

  /// Calls `follow` for each step, up to the first failure.
  void play(FunctionRef<void(const Step&)> follow);

  [[nodiscard]] std::optional<Failure> unmount();

 private:
  void receive(const Diagnostic& warning) noexcept override;
  void attempt(Phase phase, const Step* step, FunctionRef<void()> work);

  const Spec& spec_;
  Driver& driver_;
  FakePort world_;
  std::optional<Diagnostic> warning_;  ///< of fixed size, so it does not disturb the metrics
  std::optional<Failure> failure_;
};

}  // namespace weft::spec
