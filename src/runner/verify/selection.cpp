#include "selection.hpp"

#include <algorithm>
#include <stdexcept>

#include <weft/base/spelling.hpp>
#include <weft/runner/names.hpp>

namespace weft::runner {
namespace {

bool is_ignored(const Step& step) { return step.suite && !step.settings().ignored.empty(); }

/// The first reason stands.
void select(Step& step, const std::string& reason) {
  if (step.selected) return;
  step.selected = true;
  step.reason = reason;
}

void select_everything(std::vector<Step>& steps, const std::string& reason) {
  for (Step& step : steps) {
    if (!is_ignored(step)) select(step, reason);
  }
}

void select_named(std::vector<Step>& steps, const std::string& name) {
  if (!std::ranges::contains(steps, name, &Step::name)) {
    throw std::runtime_error("there is no suite or check named " + one_line(name) +
                             did_you_mean(name, steps, &Step::name));
  }
  for (Step& step : steps) {
    if (step.name == name) select(step, "named by --suite");
  }
}

/// A pattern that matches only this path.
Path literally(const Path& path) {
  std::string pattern;
  for (const char byte : path.native()) {
    if (std::string_view("*?[\\").contains(byte)) pattern += '\\';
    pattern += byte;
  }
  return pattern;
}

/// What a step depends on, if it says. The patterns are absolute, so that `../lib` reaches out of
/// the project's folder and `**` does not.
std::vector<std::string> claims_of(const Step& step, const Path& root) {
  std::vector<std::string> patterns = step.check ? step.check->paths : step.suite->paths;
  if (step.suite && !patterns.empty()) patterns.append_range(step.suite->own_paths);
  for (std::string& pattern : patterns) pattern = (literally(root) / pattern).lexically_normal();
  return patterns;
}

/// Whether a file says what the steps are, or what it takes for them to pass.
bool is_configuration(const Path& file, const Project& project) {
  const auto is = [&](const Path& other) {
    std::error_code absent;
    return equivalent(file, other, absent);
  };
  // The selector has the file's name, if --config gave one.
  return is(project.root / "weft.toml") || std::ranges::any_of(project.selector, is) ||
         file == weakly_canonical(project.known_failures);
}

void select_affected(std::vector<Step>& steps, const Project& project, const Path& top,
                     const std::vector<std::string>& changes) {
  const Path root = canonical(project.root);
  std::vector<bool> claimed(changes.size());
  for (Step& step : steps) {
    if (is_ignored(step)) continue;
    const std::vector<std::string> claims = claims_of(step, root);
    if (claims.empty()) select(step, "it has no paths, so it always runs");
    for (std::size_t index = 0; index < changes.size(); ++index) {
      const std::string file = top / changes[index];
      const auto covers_file = [&](const std::string& claim) { return covers(claim, file); };
      if (std::ranges::none_of(claims, covers_file)) continue;
      claimed[index] = true;
      select(step, changes[index] + " changed");
    }
  }

  for (std::size_t index = 0; index < changes.size(); ++index) {
    const std::string& change = changes[index];
    std::error_code absent;
    if (is_configuration(top / change, project)) {
      select_everything(steps, "the configuration in " + change + " changed");
    } else if (!claimed[index]) {
      select_everything(steps, change + " changed, and nothing claims it");
    } else if (is_directory(top / change, absent)) {
      // Such as a submodule: git does not say which of its files differ.
      select_everything(steps, "anything in " + change + " may have changed");
    }
  }
}

}  // namespace

std::vector<Step> select_steps(const Project& project, const VerifyOptions& options,
                               const Path& top, const std::vector<std::string>& changes) {
  std::vector<Step> steps;
  steps.reserve(project.checks.size() + project.suites.size());
  for (const Check& check : project.checks) steps.push_back({.name = check.name, .check = &check});
  for (const SuiteEntry& suite : project.suites) {
    steps.push_back({.name = suite.name, .suite = &suite});
  }
  if (std::ranges::all_of(steps, is_ignored) && options.suites.empty()) {
    throw std::runtime_error("the project has no check or suite to verify");
  }

  const bool has_base = !options.base.empty();
  for (Step& step : steps) {
    step.reason = is_ignored(step) ? "it is ignored, as " + step.settings().ignored
                  : has_base       ? "none of its paths changed"
                                   : "not named by --suite";
  }
  for (const std::string& name : options.suites) select_named(steps, name);
  if (has_base) {
    select_affected(steps, project, top, changes);
  } else if (options.suites.empty()) {
    select_everything(steps, options.all ? "--all was given" : "no selector was given");
  }
  for (Step& step : steps) {
    const auto tag = step.suite ? excluding_tag(step.settings().tags, {}) : std::nullopt;
    if (!tag) continue;
    step.selected = false;
    step.reason = "its tag " + *tag + " is for a target that lacks the feature";
  }
  return steps;
}

}  // namespace weft::runner
