#pragma once

#include <string>
#include <string_view>

#include <weft/runner/files.hpp>

namespace weft::workshop {

/// Any text as a name that suits a CMake target, a suite and a Debian package: "Café 2" is
/// "cafe-2".
std::string app_name_for(std::string_view text);
/// Any text as one line for people: "my_app" is "My app".
std::string title_for(std::string_view text);

/// An empty string means that the option was not given.
struct NewProject {
  runner::Path folder;
  std::string name;  ///< what the app's name and title come from, in place of the folder's name
  bool web = true;
  bool desktop = true;
  std::string git_url, git_tag;
};

/// Writes all of the starter's files, and returns the app's name. If one is in the way or cannot be
/// written, it throws and leaves none.
std::string write_project(const NewProject& project);

}  // namespace weft::workshop
