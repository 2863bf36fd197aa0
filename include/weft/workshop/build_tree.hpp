#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/process.hpp>

namespace weft::workshop {

using runner::Path;

/// What `weft_add_app` declared, and where a build tree puts it.
struct App {
  std::string name;
  std::string title;
  std::string version;      ///< the CMake project's; it may be empty
  std::string description;  ///< likewise
  bool web = false;
  bool desktop = false;
  bool full = false;  ///< its web profile
  std::string base_path;
  Path icon;  ///< empty if it has none
  Path program;
  Path site;

  const std::string& program_target() const { return name; }
  std::string site_target() const { return name + ".site"; }
};

/// The presets that an app's project has: with specs and source lines, and for shipping.
inline constexpr const char* development_preset = "dev";
inline constexpr const char* release_preset = "release";

/// The nearest folder at or above the current one that has a CMakePresets.json. Throws if none has.
Path find_project();

/// The folder that this program is installed in, above `bin`.
Path installation();

/// A project's `build/PRESET`.
class BuildTree {
 public:
  /// Is given what CMake and the compilers print, as it comes.
  using Log = std::function<void(std::string_view)>;

  BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset, Log log);

  const Path& project() const { return project_; }
  Path folder() const { return project_ / "build" / preset_; }

  /// Needed once for each tree; a build repeats it when a CMakeLists.txt changes.
  runner::Finished configure() const;
  runner::Finished build(const std::vector<std::string>& targets) const;

  /// As of the last configuration.
  std::vector<App> apps() const;
  /// The app of this name or, given none, the only one. Throws, naming them all, if there is not
  /// one.
  App app(std::string_view name) const;

 private:
  runner::Finished cmake(std::vector<std::string> arguments) const;

  const runner::Supervisor& supervisor_;
  Path project_;
  std::string preset_;
  Log log_;
};

}  // namespace weft::workshop
