#pragma once

#include <span>
#include <string>

#include <weft/runner/suite.hpp>

namespace weft::runner {

/// Hears how a run goes, from one thread at a time.
class Listener {
 public:
  virtual void on_outcome(const Case& which, Outcome outcome) = 0;
  virtual void on_error(const std::string& message) = 0;
  /// Several times a second, with the cases that are running.
  virtual void on_progress(std::span<const Case* const> /*running*/) {}

 protected:
  ~Listener() = default;
};

}  // namespace weft::runner
