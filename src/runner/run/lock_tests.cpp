#include <algorithm>
#include <ostream>
#include <set>
#include <stdexcept>

#include <weft/runner/test.hpp>

#include "../formats/verdict.hpp"
#include "catalogue.hpp"

namespace weft::runner {
namespace {

void require_all_listed(const Project& project, const Catalogue& catalogue) {
  for (const Case& each : catalogue.cases) {
    if (each.suite) continue;
    if (!each.lack.empty())
      throw std::runtime_error("cannot list " + each.id.label + ": " + each.lack);
    throw std::runtime_error("cannot list " + each.id.label + " without " +
                             shell_words(missing_needs(*each.settings, project.root)));
  }
}

/// A target that lacks a feature must still be tested, for how it declines it.
void require_declines(const Lock& lock) {
  std::set<std::string> tags;
  for (const Lock::Case& each : lock.cases) tags.insert_range(each.tags);
  const auto undeclined = std::ranges::find_if(tags, [&](const std::string& tag) {
    return !tag.starts_with('!') && !tags.contains('!' + tag);
  });
  if (undeclined == tags.end()) return;
  throw std::runtime_error("the feature " + *undeclined + " needs a case tagged !" + *undeclined +
                           ", which shows it being declined");
}

}  // namespace

int lock_tests(const Project& project, bool check_only, Preparer& preparer,
               const Supervisor& supervisor, std::ostream& out) {
  const Catalogue catalogue = catalogue_of(project, {}, std::nullopt, preparer, supervisor);
  require_all_listed(project, catalogue);
  const Lock found = lock_of(project, catalogue);
  require_declines(found);

  const Path file = proximate(project.lock);
  if (!check_only) {
    replace_file(file, [&](std::ostream& draft) { write_lock(found, draft); });
    out << "Wrote " << case_count(found.cases.size()) << " to " << file.native() << '\n';
    return all_passed;
  }
  const std::vector<std::string> differences =
      exists(file) ? lock_differences(read_lock(file), found)
                   : std::vector<std::string>{"there is no such file"};
  for (const std::string& difference : differences) out << located(file, 0, 0, difference) << '\n';
  out << (differences.empty() ? file.native() + " is up to date\n"
                              : "Run weft lock to update it\n");
  return differences.empty() ? all_passed : some_failed;
}

}  // namespace weft::runner
