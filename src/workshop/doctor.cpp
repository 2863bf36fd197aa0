#include <weft/workshop/doctor.hpp>

#include <algorithm>
#include <optional>
#include <ostream>

#include <weft/workshop/build_tree.hpp>

namespace weft::workshop {
namespace {

struct Patient {
  Machine machine;
  std::vector<App> apps = {{.web = true, .desktop = true}};
  bool is_project = false;
  Part obstacle = Part::building;  ///< what kept the project from being configured, if anything did
};

/// Only CMake can tell what apps a project has.
Patient find_patient(const runner::Supervisor& supervisor, std::ostream& out) {
  const std::optional<Path> project = nearest_project();
  if (!project) return {Machine(supervisor)};
  const BuildTree tree(supervisor, *project, development_preset, {});
  Part obstacle = Part::building;
  try {
    if (tree.configure().succeeded()) return {tree.machine(), tree.apps(), true};
  } catch (const Lack& lack) {
    obstacle = lack.part;
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): the same as a failure
  }
  out << "This project could not be configured, so all hosts are checked. weft build says why.\n\n";
  return {.machine = tree.machine(), .obstacle = obstacle};
}

bool app_needs(const App& app, Part part) {
  switch (part) {
    case Part::building: return true;
    case Part::weft_sources: return false;
    case Part::web: return app.web && !app.full;
    case Part::full: return app.web && app.full;
    case Part::browser:
    case Part::site_bundling: return app.web;
    case Part::desktop:
    case Part::program_bundling: return app.desktop;
  }
  std::unreachable();
}

void show_finding(const Finding& finding, bool is_needed, bool coloured, std::ostream& out) {
  const auto padded = [](std::string text, std::size_t width) {
    return text.append(width - std::min(width - 1, text.size()), ' ');
  };
  const char* word = finding.usable ? "ok" : finding.found.empty() ? "missing" : "unfit";
  const char* colour = finding.usable ? "\x1b[32m" : is_needed ? "\x1b[1;31m" : "\x1b[33m";
  out << "  " << (coloured ? colour : "") << padded(word, 9) << (coloured ? "\x1b[m" : "")
      << runner::trimmed(padded(finding.name, 22) + runner::one_line(finding.found)) << '\n';
}

}  // namespace

bool examine_machine(const runner::Supervisor& supervisor, std::ostream& out, bool coloured) {
  const Patient patient = find_patient(supervisor, out);
  std::vector<Finding> needed, optional;
  for (const Part part :
       {Part::building, Part::web, Part::desktop, Part::browser, Part::site_bundling,
        Part::program_bundling, Part::full, Part::weft_sources}) {
    const bool is_needed =
        part == patient.obstacle ||
        std::ranges::any_of(patient.apps, [&](const App& app) { return app_needs(app, part); });
    if (!is_needed && patient.is_project) continue;
    out << "For " << describe(part) << (is_needed ? "\n" : ", which is optional\n");
    for (const Finding& finding : patient.machine.examine(part)) {
      show_finding(finding, is_needed, coloured, out);
      (is_needed ? needed : optional).push_back(finding);
    }
    out.flush();
  }

  if (!std::ranges::all_of(needed, &Finding::usable)) {
    out << "\nTo install what is needed\n" << remedy(needed);
    return false;
  }
  out << "\nThis machine has all that " << (patient.is_project ? "this project" : "a new app")
      << " needs.\n";
  if (!std::ranges::all_of(optional, &Finding::usable)) {
    out << "\nTo install what is optional\n" << remedy(optional);
  }
  return true;
}

}  // namespace weft::workshop
