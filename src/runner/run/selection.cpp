#include "selection.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include <weft/runner/kinds.hpp>
#include <weft/runner/names.hpp>

#include "shards.hpp"

namespace weft::runner {
namespace {

bool is_called(const Case& which, const std::string& filter) {
  return which.id.label == filter || which.id.name == filter;
}

bool resembles(const Case& which, const std::string& filter) {
  return which.id.label.contains(filter) || which.id.name.starts_with(filter) ||
         std::ranges::contains(which.groups, filter) || which.settings->ignored == filter ||
         (filter.contains('*') && fnmatch(filter.c_str(), which.id.label.c_str(), 0) == 0);
}

std::vector<bool> filtered(const Catalogue& catalogue, const std::vector<std::string>& filters) {
  if (filters.empty()) return catalogue.wanted;
  std::vector<bool> selected(catalogue.cases.size());
  for (const std::string& filter : filters) {
    const auto select_by = [&](auto matches) {
      bool any = false;
      for (std::size_t index = 0; index < selected.size(); ++index) {
        if (catalogue.wanted[index] && matches(catalogue.cases[index], filter)) {
          selected[index] = any = true;
        }
      }
      return any;
    };
    // A whole name means that case alone, even if it is part of another's.
    if (!select_by(is_called) && !select_by(resembles)) {
      throw std::runtime_error("no case matches '" + one_line(filter) + "'; --list shows them all");
    }
  }
  return selected;
}

void add_brought(std::span<const Case> cases, std::vector<bool>& selected) {
  std::vector<std::size_t> unvisited;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (selected[index]) unvisited.push_back(index);
  }
  while (!unvisited.empty()) {
    const Case& which = cases[unvisited.back()];
    unvisited.pop_back();
    for (const std::size_t other : which.brings) {
      if (!selected[other]) unvisited.push_back(other);
      selected[other] = true;
    }
  }
}

/// What is the same on every machine of a target.
std::optional<Outcome> settled_by_options(const Case& which, bool selected,
                                          const TestOptions& options) {
  const Settings& settings = *which.settings;
  if (const auto tag = excluding_tag(settings.tags, options.missing_features)) {
    return Outcome{.status = Status::not_applicable, .detail = *tag};
  }
  if (!selected || (options.faults && which.id.host != "headless")) {
    return Outcome{.status = Status::deselected};
  }
  if (!which.skip.empty()) return Outcome{.status = Status::skipped, .detail = which.skip};
  const auto asks_for_disabled = [](const std::string& filter) {
    return filter == disabled_group || filter.contains("DISABLED_");
  };
  if (settings.ignored == disabled_group &&
      !(options.ignored && std::ranges::any_of(options.filters, asks_for_disabled))) {
    return Outcome{.status = Status::skipped, .detail = "disabled; --ignored disabled runs it"};
  }
  if (!settings.ignored.empty() && !options.ignored) {
    return Outcome{.status = Status::skipped,
                   .detail = "ignored as " + settings.ignored + "; --ignored runs it"};
  }
  return std::nullopt;
}

class Prerequisites {
 public:
  Prerequisites(const Project& project, const TestOptions& options, Preparer& preparer)
      : project_(project), options_(options), preparer_(preparer) {}

  std::optional<Outcome> settle(const Case& which) {
    const std::string lack = lack_of(which);
    if (lack.empty() && which.suite) return std::nullopt;
    return Outcome{.status = options_.require_prerequisites ? Status::fail : Status::skipped,
                   .detail = lack};
  }

 private:
  std::string lack_of(const Case& which) {
    if (!which.lack.empty()) return which.lack;
    const auto [found, is_new] = missing_.try_emplace(which.settings.get());
    if (is_new) found->second = describe_missing_needs(*which.settings, project_.root);
    if (!found->second.empty() || which.id.host.empty() || options_.list) return found->second;
    const auto entry = std::ranges::find(project_.suites, which.suite,
                                         [](const SuiteEntry& each) { return each.suite.get(); });
    return preparer_.before_running(*entry, which.id.host, project_.root);
  }

  const Project& project_;
  const TestOptions& options_;
  Preparer& preparer_;
  std::map<const Settings*, std::string> missing_;
};

}  // namespace

std::vector<Choice> choose_cases(const Project& project, const Catalogue& catalogue,
                                 const TestOptions& options, const Costs& costs,
                                 const FailedList& failed, Preparer& preparer) {
  const std::vector<Case>& cases = catalogue.cases;
  std::vector<bool> selected = filtered(catalogue, options.filters);
  if (options.rerun_failed) {
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (!failed.contains(cases[index].id)) selected[index] = false;
    }
  }
  add_brought(cases, selected);

  std::vector<Milliseconds> work = costs.of(cases);
  std::vector<Choice> choices;
  choices.reserve(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    choices.emplace_back(index, work[index],
                         settled_by_options(cases[index], selected[index], options));
    // A skip keeps its cost: a machine that knows the case only from the lock cannot tell it.
    const std::optional<Outcome>& settled = choices.back().settled;
    if (settled && settled->status != Status::skipped) work[index] = 0;
  }
  const std::vector<std::size_t> shards = assign_shards(cases, work, options.shard_count);
  std::erase_if(choices,
                [&](const Choice& each) { return shards[each.index] + 1 != options.shard; });

  // Only now, since what one machine lacks must not change another's shard.
  Prerequisites prerequisites(project, options, preparer);
  for (Choice& choice : choices) {
    if (!choice.settled) choice.settled = prerequisites.settle(cases[choice.index]);
  }
  return choices;
}

}  // namespace weft::runner
