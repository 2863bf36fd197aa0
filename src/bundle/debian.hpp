#pragma once

#include <string>

#include <weft/workshop/build_tree.hpp>

#include "archive.hpp"
#include "program.hpp"

namespace weft::bundle {

inline constexpr std::string_view unknown_maintainer = "Unknown <unknown@example.invalid>";

/// The name that was asked for, or else the app's in Debian's style. Throws if Debian forbids it.
std::string package_name(const std::string& wanted, const std::string& app);

/// The one that was asked for, or that DEBFULLNAME and DEBEMAIL name, or git's user. Throws if it
/// is not "Name <address>".
std::string find_maintainer(const std::string& wanted, const Bench& in_project);

struct DebianPackage {
  const workshop::App& app;
  const Program& program;
  std::string name;
  std::string maintainer;
};

/// A .deb that installs `files` in /usr.
std::string make_deb(const Bench& bench, const DebianPackage& package, Tree files);

}  // namespace weft::bundle
