#include <weft/size/size.hpp>

#include <optional>
#include <ostream>
#include <stdexcept>

#include <weft/runner/test.hpp>
#include <weft/workshop/build_tree.hpp>

#include "budget.hpp"
#include "measure.hpp"
#include "print.hpp"

namespace weft::size {
namespace {

bool is_wanted(Host host, const Options& options) {
  return host == Host::web ? !options.desktop : !options.web;
}

/// An app's sources are often in a folder of its name, which is not to be taken for a site.
bool names_paths(const std::vector<std::string>& operands) {
  if (operands.size() != 1) return !operands.empty();
  const Path word = operands[0];
  return word.has_parent_path() || word.extension() == ".json" || word.extension() == ".wasm" ||
         is_regular_file(word) || is_site(word) || !workshop::nearest_project();
}

Report measure_paths(const Options& options, const Budgets& budgets) {
  Report report;
  for (const Path path : options.operands) {
    report.append_range(path.extension() == ".json" ? read_report(path) : Report{measure(path)});
  }
  std::erase_if(report, [&](const Subject& each) { return !is_wanted(each.host, options); });
  if (report.empty()) throw std::runtime_error("there is nothing for that host to measure");
  if (!options.config.empty() && !budgets.cover(report)) {
    throw runner::InputError(
        options.config, 0,
        "it has no [size." + report[0].name + "] with a budget for the " + name_of(report[0].host));
  }
  return report;
}

/// What the app ships, freshly built, or nothing if the build failed.
std::optional<std::vector<Path>> build_app(const Options& options, const Budgets& budgets) {
  const runner::Supervisor supervisor;
  const workshop::BuildTree tree(supervisor, workshop::find_project(), options.preset);
  if (!tree.configure().succeeded()) return std::nullopt;
  std::vector<std::string> names;
  for (const workshop::App& app : tree.apps()) names.push_back(app.name);
  budgets.allow_only(names);

  const workshop::App app = tree.app(options.operands.empty() ? "" : options.operands[0]);
  std::vector<Path> products;
  if (app.web && is_wanted(Host::web, options)) {
    if (!tree.build({app.site_target()}).succeeded()) return std::nullopt;
    products.push_back(app.site);
  }
  if (app.desktop && is_wanted(Host::desktop, options)) {
    if (!tree.build({app.program_target()}).succeeded()) return std::nullopt;
    products.push_back(app.program);
  }
  if (products.empty()) {
    throw std::runtime_error(app.name + " does not have the host " + (app.web ? "desktop" : "web"));
  }
  return products;
}

Budgets read_budgets(const Options& options, bool of_project) {
  if (!options.config.empty()) return Budgets(options.config);
  if (!of_project) return {};
  const Path file = proximate(workshop::find_project() / "weft.toml");
  return exists(file) ? Budgets(file) : Budgets();
}

}  // namespace

int show_size(const Options& options, std::ostream& out, std::ostream& errors) {
  // A fault in these should not have to wait for a build.
  const bool of_project = !names_paths(options.operands);
  const Budgets budgets = read_budgets(options, of_project);
  const Report before = options.compare.empty() ? Report() : read_report(options.compare);

  Report report;
  if (!of_project) {
    report = measure_paths(options, budgets);
  } else if (const auto products = build_app(options, budgets)) {
    for (const Path& product : *products) report.push_back(measure(product));
  } else {
    errors << "weft: the build failed, so nothing was measured\n";
    return runner::some_failed;
  }

  const bool json_is_output = options.json == "-" || runner::is_standard_output(options.json);
  if (json_is_output) {
    out << to_json(report);
  } else {
    if (!options.json.empty()) {
      runner::replace_file(options.json, [&](std::ostream& file) { file << to_json(report); });
    }
    if (options.compare.empty()) {
      print_report(report, options.top, out);
    } else {
      print_comparison(before, report, options.top, out);
    }
    if (budgets.cover(report)) out << '\n';
  }
  return budgets.check(report, json_is_output ? errors : out) ? runner::all_passed
                                                              : runner::some_failed;
}

}  // namespace weft::size
