#pragma once

#include <cstdio>
#include <memory>

#include <weft/base/function.hpp>
#include <weft/base/geometry.hpp>
#include <weft/spec/driver.hpp>

namespace weft {
class View;
}

namespace weft::drivers {

struct DesktopOptions {
  geometry::Size size = spec::default_viewport;  ///< of the main window, in CSS pixels
  double scale = 1;
  int threads = 1;             ///< the most that paint, or zero for one on each core
  std::FILE* trace = nullptr;  ///< gets a line of counters for each turn and frame
};

/// Runs an app in this process as a window would show it, with real layout, painting and hit
/// testing, but with no display. The callable behind `app` must outlive the driver.
std::unique_ptr<spec::Driver> desktop(FunctionRef<View()> app, const DesktopOptions& options = {});

}  // namespace weft::drivers
