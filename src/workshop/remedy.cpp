#include <algorithm>

#include <weft/workshop/machine.hpp>

namespace weft::workshop {
namespace {

/// The first that is not usable from each source.
std::vector<Finding> distinct_lacks(std::span<const Finding> findings) {
  std::vector<Finding> lacks;
  for (const Finding& each : findings) {
    if (each.usable || std::ranges::contains(lacks, each.source, &Finding::source)) continue;
    lacks.push_back(each);
  }
  return lacks;
}

std::string summary_of(std::span<const Finding> findings) {
  std::string text;
  for (const Finding& each : distinct_lacks(findings)) {
    text += (text.empty() ? "needs " : ", ") + each.name;
    if (!each.found.empty()) text += " (found " + each.found + ')';
  }
  return text;
}

}  // namespace

std::string_view describe(Part part) {
  switch (part) {
    case Part::building: return "building";
    case Part::weft_sources: return "building Weft from its sources";
    case Part::web: return "building for the web";
    case Part::desktop: return "building for the desktop";
    case Part::browser: return "running specs in a browser";
    case Part::site_bundling: return "bundling a site";
    case Part::program_bundling: return "bundling a program";
    case Part::full: return "building for the full web profile";
  }
  std::unreachable();
}

std::string remedy(std::span<const Finding> findings) {
  std::string packages, commands;
  for (const Finding& each : distinct_lacks(findings)) {
    if (each.source.contains(' ')) {
      commands.append("  ").append(each.source) += '\n';
    } else {
      packages.append(" ").append(each.source);
    }
  }
  const std::string apt = geteuid() == 0 ? "apt-get" : "sudo apt-get";
  return (packages.empty() ? "" : "On Debian 12 or 13:\n  " + apt + " install" + packages + '\n') +
         (commands.empty() ? "" : "From conda-forge, as Debian 12 and 13 have older releases:\n") +
         commands;
}

Lack::Lack(Part lacking, std::span<const Finding> findings)
    : std::runtime_error(std::string(describe(lacking)) + ' ' + summary_of(findings) + ".\n" +
                         std::string(runner::trimmed(remedy(findings)))),
      part(lacking),
      summary(summary_of(findings)) {}

}  // namespace weft::workshop
