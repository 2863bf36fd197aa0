#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/runner/process.hpp>
#include <weft/runner/progress.hpp>
#include <weft/workshop/machine.hpp>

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

/// The folders of a build tree in which cmake/site_tree.cmake compiles each web profile.
inline constexpr const char* small_site_tree = "wasm-small";
inline constexpr const char* full_site_tree = "wasm-full";

/// The nearest folder at or above the current one that has a CMakePresets.json.
std::optional<Path> nearest_project();
/// The same. Throws if none has.
Path find_project();

/// Why nothing can be built in this folder, if its path is the reason.
std::optional<std::string> path_fault(const Path& project);

/// The folder that this program is installed in, above `bin`.
Path installation();

/// A project's `build/PRESET`. Commands that work in one tree at once take turns.
class BuildTree {
 public:
  /// Is given what CMake and the compilers print, as it comes.
  using Log = std::function<void(std::string_view)>;

  BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset, Log log);
  /// Shows the output on standard error, through a `runner::Progress`.
  BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset);

  const Path& project() const { return project_; }
  Path folder() const { return project_ / "build" / preset_; }

  /// Brings `apps` up to date, and is quick if nothing has changed. Needed once for each tree; a
  /// build repeats it when a CMakeLists.txt changes.
  ///
  /// Both throw `Lack` if a tool is missing. The log may have colours, and what they return has
  /// none.
  runner::Finished configure() const;
  runner::Finished build(const std::vector<std::string>& targets) const;

  /// Throws `Lack` unless this tree can do that part. A development program builds without the
  /// desktop's libraries, so ask for those before building one that is to open a window.
  void require(Part part) const;
  Machine machine() const { return Machine(supervisor_, cache()); }

  /// These are as of the last configuration.
  Cache cache() const;
  std::vector<App> apps() const;
  /// The app of this name or, given none, the only one. Throws, naming them all, if there is not
  /// one.
  App app(std::string_view name) const;

 private:
  Descriptor take_turn() const;
  runner::Finished configure_from_preset() const;
  void require_tools_of(const std::vector<std::string>& targets) const;
  runner::Finished cmake(std::vector<std::string> arguments, const Log& log,
                         std::vector<std::string> env = {}) const;
  void say(std::string_view text) const;

  const runner::Supervisor& supervisor_;
  Path project_;
  std::string preset_;
  std::shared_ptr<runner::Progress> progress_;
  Log log_;
};

}  // namespace weft::workshop
