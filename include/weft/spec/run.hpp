#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <weft/spec/driver.hpp>
#include <weft/spec/result.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

struct RunOptions {
  std::vector<Step> script;     ///< comes before the spec's own steps
  bool allow_warnings = false;  ///< fills `Result::warnings`, and lets the spec go on
  /// `screenshot` steps write here, in a folder for each host.
  std::string screenshots = ".weft/screenshots";
  std::string snapshot;               ///< a PNG to write where the spec ends, if it passes
  bool keep_tree = false;             ///< fills `Result::tree`
  bool keep_boxes = false;            ///< fills `Result::boxes`, on a host with layout
  std::size_t replays = 0;            ///< fills `Result::bench`, if the spec passes
  std::uint64_t fail_allocation = 0;  ///< counted from 1; fills `Result::fault`
  port::Preferences preferences;      ///< the user's, unless the spec says otherwise
};

/// Starts the driver's app, follows the steps up to the first that fails, and stops the app. An
/// exception or a warning from the app is a failure of the step that caused it.
Result run(const Spec& spec, Driver& driver, const RunOptions& options = {});

/// The same for a file. If it does not parse, the app never starts.
Result run_file(const std::string& path, Driver& driver, const RunOptions& options = {});

/// Writes a PNG of the main window, and makes its folder. Returns false if the host has no pixels,
/// and fails with "not-saved" if the file cannot be written.
bool save_png(Driver& driver, const std::string& path);

}  // namespace weft::spec
