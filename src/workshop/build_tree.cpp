#include <weft/workshop/build_tree.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <weft/runner/toml.hpp>

namespace weft::workshop {
namespace {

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

}  // namespace

Path find_project() {
  for (Path folder = std::filesystem::current_path();; folder = folder.parent_path()) {
    if (exists(folder / "CMakePresets.json")) return folder;
    if (!folder.has_relative_path()) break;
  }
  throw std::runtime_error(
      "there is no CMakePresets.json here or above. `weft new NAME` starts a project");
}

Path installation() {
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

BuildTree::BuildTree(const runner::Supervisor& supervisor, Path project, std::string preset,
                     Log log)
    : supervisor_(supervisor),
      project_(std::move(project)),
      preset_(std::move(preset)),
      log_(std::move(log)) {}

runner::Finished BuildTree::configure() const {
  return cmake({"--preset", preset_, "-B", folder(), "--log-level=WARNING", "--no-warn-unused-cli",
                "-Dweft_DIR:PATH=" + (installation() / "lib/cmake/weft").native()});
}

runner::Finished BuildTree::build(const std::vector<std::string>& targets) const {
  std::vector<std::string> arguments = {"--build", folder(), "--target"};
  arguments.append_range(targets);
  return cmake(std::move(arguments));
}

runner::Finished BuildTree::cmake(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "cmake");
  return runner::run_process(supervisor_, {.arguments = std::move(arguments), .folder = project_},
                             runner::from_seconds(runner::longest_wait_seconds), {.on_out = log_});
}

std::vector<App> BuildTree::apps() const {
  const Path list = folder() / "weft-apps.toml";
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
