#include <algorithm>

#include <weft/workshop/machine.hpp>

namespace weft::workshop {
namespace {

/// Each once, after a space.
std::string missing_packages(std::span<const Finding> findings, bool from_conda) {
  std::string list;
  for (const Finding& each : findings) {
    const std::string word = ' ' + std::string(each.package);
    if (each.usable || each.from_conda != from_conda || (list + ' ').contains(word + ' ')) continue;
    list += word;
  }
  return list;
}

/// The first that is missing of each package.
std::string summary_of(std::span<const Finding> findings) {
  std::string text;
  std::vector<std::string_view> packages;
  for (const Finding& each : findings) {
    if (each.usable || std::ranges::contains(packages, each.package)) continue;
    packages.push_back(each.package);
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
  std::string text;
  if (const std::string packages = missing_packages(findings, false); !packages.empty()) {
    text += "On Debian 12 or 13:\n  " + std::string(geteuid() == 0 ? "" : "sudo ") +
            "apt-get install" + packages + '\n';
  }
  if (const std::string packages = missing_packages(findings, true); !packages.empty()) {
    text +=
        "From conda-forge, since Debian 12 and 13 have only older releases:\n"
        "  micromamba create -n weft -c conda-forge" +
        packages + " && micromamba activate weft\n";
  }
  return text;
}

Lack::Lack(Part lacking, std::span<const Finding> findings)
    : std::runtime_error(std::string(describe(lacking)) + ' ' + summary_of(findings) + ".\n" +
                         std::string(runner::trimmed(remedy(findings)))),
      part(lacking),
      summary(summary_of(findings)) {}

}  // namespace weft::workshop
