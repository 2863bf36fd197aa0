#pragma once

#include <cstdio>
#include <memory>

#include <weft/base/function.hpp>
#include <weft/spec/driver.hpp>

namespace weft {
class View;
}

namespace weft::drivers {

struct HeadlessOptions {
  bool portable_only = false;  ///< fails on anything that the desktop cannot show
  std::FILE* trace = nullptr;  ///< gets a line of counters for each turn
};

/// Runs an app in this process, with no window. The callable behind `app` must outlive the driver.
std::unique_ptr<spec::Driver> headless(FunctionRef<View()> app, HeadlessOptions options = {});

}  // namespace weft::drivers
