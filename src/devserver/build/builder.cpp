#include "builder.hpp"

#include <algorithm>
#include <stdexcept>

#include "../terminal.hpp"

namespace weft::devserver {
namespace {

/// A build notices every other change to its configuration.
bool holds_presets(const Path& file) { return file.native().ends_with("Presets.json"); }

}  // namespace

Builder::Builder(const runner::Supervisor& supervisor, const Path& project, const Options& options)
    : options_(options),
      tree_(supervisor, project, options.preset,
            [this](std::string_view output) { log_.add(output); }) {}

std::expected<workshop::App, Failure> Builder::build(
    const Files& edits, FunctionRef<void(const workshop::App&)> on_start) {
  log_ = {};
  if (!is_configured_ || !exists(folder() / "CMakeCache.txt") ||
      std::ranges::any_of(edits, holds_presets)) {
    // Until this succeeds, the list of apps is not to be trusted.
    is_configured_ = configure() && find_app();
    if (!is_configured_) return failure();
  }
  on_start(*app_);
  const bool is_built =
      tree_.build({options_.desktop ? app_->program_target() : app_->site_target()}).succeeded();
  log_.finish();
  // The build may have configured the project again, and may even have renamed the app.
  const std::string name = app_->name;
  if (!find_app()) return failure();
  if (app_->name != name) return build({}, on_start);
  if (!is_built) return failure();
  return *app_;
}

Path Builder::compiling_folder() const {
  if (options_.desktop || !app_) return folder();
  return folder() / (app_->full ? "wasm-full" : "wasm-small");
}

bool Builder::configure() {
  show_progress("Configuring");
  const runner::Finished cmake = tree_.configure();
  log_.finish();
  if (!app_ && cmake.out.contains("No such preset")) {
    throw std::runtime_error("this project has no preset " + runner::one_line(options_.preset) +
                             ". --preset names another");
  }
  return cmake.succeeded();
}

bool Builder::find_app() try {
  workshop::App app = tree_.app(options_.app);
  if (options_.desktop && !app.desktop) {
    throw std::runtime_error(app.name + " is for the web only. Leave out --desktop");
  }
  if (!options_.desktop && !app.web) {
    throw std::runtime_error(app.name + " is for the desktop only. Add --desktop");
  }
  app_ = std::move(app);
  return true;
} catch (const std::runtime_error& problem) {
  if (!app_) throw;
  log_.add(std::string("error: ") + problem.what() + '\n');
  return false;
}

std::unexpected<Failure> Builder::failure() {
  return std::unexpected(first_error(log_.text(), tree_.project(), compiling_folder()));
}

}  // namespace weft::devserver
