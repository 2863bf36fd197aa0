#pragma once

#include <stdexcept>
#include <string>

#include <weft/drivers/headless.hpp>
#include <weft/spec/parse.hpp>
#include <weft/spec/run.hpp>
#include <weft/view/view.hpp>

namespace weft {

/// Runs steps on a headless app. They start at line 2.
inline spec::Result run_steps(View (*app)(), const std::string& steps,
                              const spec::RunOptions& options = {}) {
  const auto parsed = spec::parse("(test \"t\" (steps\n" + steps + "))");
  if (!parsed) throw std::invalid_argument(parsed.error().message);
  return spec::run(*parsed, *drivers::headless(app), options);
}

/// "passed", or the failure's message.
inline std::string outcome(View (*app)(), const std::string& steps) {
  const spec::Result result = run_steps(app, steps);
  return result.failure ? result.failure->message : "passed";
}

}  // namespace weft
