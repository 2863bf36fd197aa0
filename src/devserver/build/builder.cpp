#include "builder.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <weft/runner/text.hpp>

namespace weft::devserver {
namespace {

constexpr std::size_t largest_log = std::size_t{256} * 1024;

/// A build notices every other change to its configuration.
bool holds_presets(const Path& file) { return file.native().ends_with("Presets.json"); }

/// What the tools said, without Ninja's steps and command lines.
std::string messages_in(std::string_view output) {
  std::ostringstream messages;
  runner::Progress(messages, false).add(output);
  runner::Excerpt excerpt(largest_log);
  excerpt.append(messages.view());
  return runner::printable(excerpt.text());
}

}  // namespace

Builder::Builder(const runner::Supervisor& supervisor, const Path& project, const Options& options,
                 Preview& preview)
    : options_(options),
      preview_(preview),
      tree_(supervisor, project, options.preset, std::bind_front(&Builder::log, this)) {}

Builder::Outcome Builder::build(const Files& edits, bool compiled) {
  const bool is_first = std::exchange(is_first_, false);
  output_.clear();
  try {
    if (configure_and_build(edits)) {
      return preview_.show(*app_, compiled) ? Outcome::changed : Outcome::unchanged;
    }
  } catch (const std::runtime_error& problem) {
    if (is_first) throw;
    is_configured_ = false;
    output_.clear();  // this is the cause of whatever the tools have said
    log("error: " + std::string(problem.what()) + '\n');
  }
  report_failure();
  return Outcome::failed;
}

bool Builder::configure_and_build(const Files& edits) {
  if (!is_configured_ || !exists(folder() / "CMakeCache.txt") ||
      std::ranges::any_of(edits, holds_presets)) {
    is_configured_ = tree_.configure().succeeded();
    terminal_.finish();
    if (!is_configured_) return false;
    find_app();
    if (options_.desktop) tree_.require(workshop::Part::desktop);
  }
  preview_.on_building(*app_);
  const std::string name = app_->name;
  const bool is_built =
      tree_.build({options_.desktop ? app_->program_target() : app_->site_target()}).succeeded();
  terminal_.finish();
  // The build may have configured the project again, and may even have renamed the app.
  find_app();
  return app_->name == name ? is_built : configure_and_build({});
}

void Builder::find_app() {
  workshop::App app = tree_.app(options_.app);
  if (options_.desktop && !app.desktop) {
    throw std::runtime_error(app.name + " is for the web only. Leave out --desktop");
  }
  if (!options_.desktop && !app.web) {
    throw std::runtime_error(app.name + " is for the desktop only. Add --desktop");
  }
  app_ = std::move(app);
}

void Builder::log(std::string_view output) {
  terminal_.add(output);
  output_ += output;
  std::istringstream step{std::string(output)};
  char opening = 0, slash = 0;
  int done = 0, total = 0;
  if (step >> opening >> done >> slash >> total && opening == '[') preview_.on_step(done, total);
}

void Builder::report_failure() {
  terminal_.finish();
  const Failure failure = first_error(messages_in(output_), tree_.project(), compiling_folder());
  faulty_file_ = failure.file;
  preview_.on_failed(failure);
}

Path Builder::compiling_folder() const {
  if (options_.desktop || !app_) return folder();
  return folder() / (app_->full ? workshop::full_site_tree : workshop::small_site_tree);
}

}  // namespace weft::devserver
