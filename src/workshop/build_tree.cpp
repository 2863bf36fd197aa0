#include <weft/workshop/build_tree.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <utility>

#include <weft/runner/toml.hpp>

#include "staleness.hpp"

namespace weft::workshop {
namespace {

using runner::Finished;

constexpr const char* app_list = "weft-apps.toml";

App read_app(const runner::TomlTable& entry) {
  const std::vector<std::string> hosts = entry.texts("hosts");
  return {.name = entry.required_text("name"),
          .title = *entry.text("title"),
          .version = *entry.text("version"),
          .description = *entry.text("description"),
          .web = std::ranges::contains(hosts, "web"),
          .desktop = std::ranges::contains(hosts, "desktop"),
          .full = entry.text("profile") == "full",
          .base_path = *entry.text("base_path"),
          .icon = *entry.text("icon"),
          .program = entry.required_text("program"),
          .site = entry.required_text("site")};
}

/// CMake's warnings and errors, without its status lines.
std::string remarks_in(std::string_view output) {
  std::string remarks;
  for (const std::string_view line : runner::lines_of(output)) {
    if (line.starts_with("-- ") || line.starts_with("Not searching for unused")) continue;
    remarks.append(line) += '\n';
  }
  return remarks;
}

/// A tree that was moved or copied names its old place in each cache, its sites' included.
void forget_configuration(const Path& tree) {
  for (const char* name : {"CMakeCache.txt", "CMakeFiles", small_site_tree, full_site_tree}) {
    remove_all(tree / name);
  }
}

}  // namespace

std::optional<Path> nearest_project() {
  for (Path folder = std::filesystem::current_path();; folder = folder.parent_path()) {
    if (exists(folder / "CMakePresets.json")) return folder;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

Path find_project() {
  if (const std::optional<Path> project = nearest_project()) return *project;
  throw std::runtime_error(
      "there is no CMakePresets.json here or above. `weft new NAME` starts a project");
}

std::optional<std::string> path_fault(const Path& project) {
  const std::string& path = project.native();
  // In a list, CMake takes no semicolon for a separator until the brackets balance.
  const bool is_balanced = std::ranges::count(path, '[') == std::ranges::count(path, ']');
  const std::size_t at = path.find_first_of(is_balanced ? ";\"\\|<>\n" : "[]");
  if (at == std::string::npos) return std::nullopt;
  return "CMake and Ninja cannot build in a folder whose path has '" +
         runner::printable(path.substr(at, 1)) + "' in it. Rename or move " +
         runner::one_line(path);
}

Path installation() { return runner::this_program().parent_path().parent_path(); }

BuildTree::BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset,
                     Log log)
    : supervisor_(supervisor),
      project_(std::move(project)),
      preset_(std::move(preset)),
      log_(std::move(log)) {}

BuildTree::BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset)
    : supervisor_(supervisor),
      project_(std::move(project)),
      preset_(std::move(preset)),
      progress_(std::make_shared<runner::Progress>()),
      log_([progress = progress_](std::string_view bytes) { progress->add(bytes); }) {}

Finished BuildTree::configure() const {
  if (const auto fault = path_fault(project_)) throw std::runtime_error(*fault);
  const Descriptor turn = take_turn();
  std::error_code gone;
  if (Cache settings = cache();
      !settings.empty() && !equivalent(Path(settings["CMAKE_CACHEFILE_DIR"]), folder(), gone)) {
    forget_configuration(folder());
  }

  const Stamp weft(folder() / "CMakeFiles/weft_installation.txt", installed_release());
  if (weft.has_changed()) {
    cmake({"--build", folder(), "--target", "clean"}, {});
    forget_configuration(folder());
  }

  const Stamp presets(folder() / "CMakeFiles/weft_presets.txt", preset_inputs(project_));
  const Path succeeded = folder() / "CMakeFiles/weft_configured.txt";
  Finished finished{.code = 1};
  if (presets.is_current() && is_self_contained(presets.text()) && exists(succeeded) &&
      exists(folder() / "build.ninja") && exists(folder() / "CMakeCache.txt")) {
    // Ninja runs CMake only if one of the project's lists has changed.
    finished = cmake({"--build", folder(), "--target", "build.ninja"}, {});
    if (finished.succeeded() && finished.out.contains("CMake Warning"))
      say(remarks_in(finished.out));
  }
  if (!finished.succeeded()) {
    remove(succeeded);
    // The cache would keep a variable that a preset no longer sets.
    if (presets.has_changed()) remove(folder() / "CMakeCache.txt");
    finished = configure_from_preset();
    weft.record();
    presets.record();
    if (!finished.succeeded()) return finished;
    Stamp(succeeded, "").record();
  }
  if (exists(folder() / app_list)) remove_former_products(folder(), apps());
  return finished;
}

Finished BuildTree::configure_from_preset() const {
  std::vector<std::string> arguments = {
      "--preset", preset_, "-B", folder(), "--log-level=WARNING", "--no-warn-unused-cli"};
  if (const Path package = installation() / "lib/cmake/weft"; exists(package)) {
    arguments.push_back("-Dweft_DIR:PATH=" + package.native());
  }
  // A preset's own choice of compiler comes before this one.
  std::vector<std::string> env;
  if (const std::string compiler = machine().better_compiler(); !compiler.empty()) {
    env.push_back("CXX=" + compiler);
  }
  if (progress_) progress_->add("[0/1] Configuring build/" + preset_ + '\n');
  Finished finished = cmake(std::move(arguments), {}, std::move(env));

  if (cache().contains("CMAKE_CXX_COMPILER") && !machine().compiler().usable) {
    const std::vector<Finding> findings = machine().examine(Part::building);
    forget_configuration(folder());  // or it would keep that compiler once there is a better one
    throw Lack(Part::building, findings);
  }
  if (!finished.succeeded()) machine().require(Part::building);
  if (finished.out.contains("nlohmann_jsonConfig.cmake")) machine().require(Part::weft_sources);
  if (finished.out.contains("No such preset")) {
    for (const Path& made : {folder(), folder().parent_path()}) rmdir(made.c_str());
    throw runner::InputError(proximate(project_ / "CMakePresets.json"), 0,
                             "there is no configure preset " + preset_ +
                                 ". A project from `weft new` shows what is needed");
  }
  finished.out = remarks_in(finished.out);
  say(finished.out);
  return finished;
}

Finished BuildTree::build(const std::vector<std::string>& targets) const {
  const Descriptor turn = take_turn();
  require_tools_of(targets);
  std::vector<std::string> arguments = {"--build", folder(), "--target"};
  arguments.append_range(targets);
  Finished finished = cmake(std::move(arguments), log_);
  // Ninja did not even start.
  if (!finished.succeeded() && !finished.out.contains("ninja: ")) machine().require(Part::building);
  return finished;
}

void BuildTree::require_tools_of(const std::vector<std::string>& targets) const {
  if (!exists(folder() / app_list)) return;
  for (const App& app : apps()) {
    const bool ships = preset_ == release_preset;
    if (std::ranges::contains(targets, app.site_target())) {
      require(app.full ? Part::full : Part::web);
      if (ships) require(Part::site_bundling);
    }
    if (ships && std::ranges::contains(targets, app.program_target())) require(Part::desktop);
  }
}

void BuildTree::require(Part part) const {
  if (part == Part::desktop && cache()["WEFT_DESKTOP_LACKS"].empty()) return;
  machine().require(part);
  if (part != Part::desktop) return;
  // They have been installed since CMake looked, and this has the next build look again.
  last_write_time(folder() / "CMakeCache.txt", std::filesystem::file_time_type::clock::now());
}

Cache BuildTree::cache() const {
  Cache entries;
  const Path file = folder() / "CMakeCache.txt";
  const std::string text = exists(file) ? runner::read_bytes(file) : "";
  for (const std::string_view line : runner::lines_of(text)) {
    // NAME:TYPE=VALUE
    const std::size_t colon = line.find(':'), sign = line.find('=');
    if (colon < sign && sign < line.size()) {
      entries.emplace(line.substr(0, colon), line.substr(sign + 1));
    }
  }
  return entries;
}

Descriptor BuildTree::take_turn() const {
  create_directories(folder());
  Descriptor tree(checked(open(folder().c_str(), O_RDONLY | O_CLOEXEC), folder().c_str()));
  const auto is_taken = [&] {
    return flock(tree.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  };
  if (is_taken()) say("Waiting for another weft to finish in build/" + preset_ + '\n');
  // A wait in `flock` itself would be deaf to Ctrl-C.
  while (is_taken()) {
    supervisor_.wait({-1, -1, -1}, runner::Clock::now() + std::chrono::milliseconds(50));
  }
  return tree;
}

Finished BuildTree::cmake(std::vector<std::string> arguments, const Log& log,
                          std::vector<std::string> env) const {
  const std::unique_ptr<runner::Progress, decltype([](auto* shown) { shown->finish(); })> ending(
      progress_.get());
  if (runner::find_program("cmake", {}).empty()) machine().require(Part::building);
  arguments.insert(arguments.begin(), "cmake");
  // Compilers always write colours, so that their commands never change, and Ninja drops them.
  env.append_range(std::array{
      "CMAKE_COLOR_DIAGNOSTICS=ON", "NINJA_STATUS=[%f/%t] ",
      runner::Terminal::at(STDERR_FILENO).coloured ? "CLICOLOR_FORCE=1" : "CLICOLOR_FORCE"});
  Finished finished =
      runner::run_process(supervisor_, {std::move(arguments), project_, std::move(env)},
                          runner::from_seconds(runner::longest_wait_seconds), {.on_out = log});
  finished.out = runner::printable(finished.out);
  return finished;
}

void BuildTree::say(std::string_view text) const {
  if (log_ && !text.empty()) log_(text);
  if (progress_) progress_->finish();
}

std::vector<App> BuildTree::apps() const {
  const Path list = folder() / app_list;
  if (!exists(list)) throw std::runtime_error("this project never calls weft_add_app");
  std::vector<App> apps;
  for (const auto& entry : runner::TomlTable::read(list).tables("app")) {
    apps.push_back(read_app(entry));
  }
  return apps;
}

App BuildTree::app(std::string_view name) const {
  const std::vector<App> all = apps();
  std::string names;
  for (const App& app : all) {
    if (name.empty() ? all.size() == 1 : app.name == name) return app;
    names += ' ' + app.name;
  }
  throw std::runtime_error((name.empty()
                                ? "name one of the apps:"
                                : "there is no app " + runner::one_line(name) + ". There are:") +
                           names);
}

}  // namespace weft::workshop
