#include "catalogue.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include <weft/base/spelling.hpp>
#include <weft/runner/names.hpp>

namespace weft::runner {
namespace {

[[noreturn]] void reject(const SuiteEntry& entry, const std::string& cause) {
  if (!entry.table) throw std::runtime_error(cause);
  entry.table->reject({}, "suite " + entry.name + ": " + cause);
}

std::unordered_map<std::string_view, Case*> by_name(const SuiteEntry& entry,
                                                    std::vector<Case>& cases) {
  std::unordered_map<std::string_view, Case*> named;
  for (Case& each : cases) {
    const auto [other, is_new] = named.emplace(each.id.name, &each);
    if (is_new) continue;
    const std::string& label = other->second->id.label;
    reject(entry, label == each.id.label
                      ? "two cases are called " + one_line(label)
                      : one_line(label + " and " + each.id.label) + " have the same name");
  }
  return named;
}

void apply_overrides(const SuiteEntry& entry, std::vector<Case>& cases) {
  const auto named = by_name(entry, cases);
  if (!entry.table) return;
  const TomlTable overrides = entry.table->table("case");
  for (const std::string& key : overrides.keys()) {
    const auto found = named.find(name_for(entry.name + '/' + key));
    if (found == named.end()) {
      const auto within_suite = [&](const Case& each) {
        return each.id.label.substr(entry.name.size() + 1);
      };
      overrides.reject(key, "suite " + entry.name + " has no case " + one_line(key) +
                                did_you_mean(key, cases, within_suite));
    }
    Case& which = *found->second;
    which.settings =
        std::make_shared<Settings>(read_settings(overrides.table(key), *which.settings));
  }
}

/// Nothing, if the suite cannot answer and lacks something that it needs.
std::vector<Case> discover(const SuiteEntry& entry, const Path& root,
                           const Supervisor& supervisor) {
  std::vector<Case> cases;
  try {
    cases = entry.suite->discover(supervisor, entry.settings);
  } catch (const std::runtime_error& fault) {
    if (missing_needs(entry.settings, root).empty()) reject(entry, fault.what());
    return cases;
  }
  if (cases.empty()) reject(entry, "there are no tests");

  const auto settings = std::make_shared<const Settings>(entry.settings);
  for (Case& each : cases) {
    each.id.label = entry.name + '/' + each.id.label;
    each.id.name = name_for(each.id.label);
    each.suite = entry.suite.get();
    if (!each.settings) each.settings = settings;
  }
  apply_overrides(entry, cases);
  return cases;
}

/// Cases that can be named but not run.
std::vector<Case> stand_ins(const SuiteEntry& entry, const std::optional<Lock>& lock, bool wanted) {
  std::vector<Case> cases;
  const auto add = [&](const std::string& name, const std::vector<std::string>& tags) {
    Settings settings = entry.settings;
    settings.tags = tags;
    cases.push_back(
        {.id = {name, name}, .settings = std::make_shared<Settings>(std::move(settings))});
  };
  const std::string whole = name_for(entry.name + "/all");
  const std::string prefix = whole.substr(0, whole.find('/') + 1);
  for (const Lock::Case& locked : lock ? std::span(lock->cases) : std::span<const Lock::Case>()) {
    if (locked.name.starts_with(prefix)) add(locked.name, locked.tags);
  }
  if (cases.empty() && wanted) add(whole, entry.settings.tags);
  return cases;
}

void append(Catalogue& catalogue, std::vector<Case> cases, bool wanted) {
  const std::size_t offset = catalogue.cases.size();
  for (Case& each : cases) {
    for (auto* indices : {&each.after, &each.rests_on, &each.brings}) {
      for (std::size_t& index : *indices) index += offset;
    }
  }
  catalogue.cases.insert(catalogue.cases.end(), std::move_iterator(cases.begin()),
                         std::move_iterator(cases.end()));
  catalogue.wanted.resize(catalogue.cases.size(), wanted);
}

}  // namespace

Catalogue catalogue_of(const Project& project, std::span<const std::string> suites,
                       const std::optional<Lock>& lock, Preparer& preparer,
                       const Supervisor& supervisor) {
  if (project.suites.empty()) throw std::runtime_error("the project has no [suite.NAME]");
  for (const std::string& name : suites) {
    if (std::ranges::contains(project.suites, name, &SuiteEntry::name)) continue;
    throw std::runtime_error("there is no suite " + one_line(name) +
                             did_you_mean(name, project.suites, &SuiteEntry::name));
  }

  Catalogue catalogue;
  for (const SuiteEntry& entry : project.suites) {
    const bool wanted = suites.empty() || std::ranges::contains(suites, entry.name);
    std::vector<Case> cases;
    const std::string lack = wanted ? preparer.before_listing(entry, project.root) : "";
    if (wanted && lack.empty()) cases = discover(entry, project.root, supervisor);
    if (cases.empty()) {
      cases = stand_ins(entry, lock, wanted);
      for (Case& each : cases) each.lack = lack;
      catalogue.complete = false;
    }
    append(catalogue, std::move(cases), wanted);
  }
  return catalogue;
}

Lock lock_of(const Project& project, const Catalogue& catalogue) {
  Lock lock{.suite = project.name};
  lock.cases.reserve(catalogue.cases.size());
  for (const Case& each : catalogue.cases)
    lock.cases.push_back({each.id.name, each.settings->tags});
  return lock;
}

}  // namespace weft::runner
