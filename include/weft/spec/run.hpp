#pragma once

#include <cstddef>
#include <string>

#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

struct RunOptions {
  bool keep_tree = false;   ///< fills `Result::tree`
  std::size_t replays = 0;  ///< fills `Result::bench`, if the spec passes
};

/// Starts the driver's app, follows the steps up to the first that fails, and stops the app. An
/// exception or a warning from the app is a failure of the step that caused it.
Result run(const Spec& spec, Driver& driver, const RunOptions& options = {});

/// The same for a file. If it does not parse, the app never starts.
Result run_file(const std::string& path, Driver& driver, const RunOptions& options = {});

}  // namespace weft::spec
