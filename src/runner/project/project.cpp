#include <weft/runner/project.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <weft/base/spelling.hpp>
#include <weft/runner/kinds.hpp>
#include <weft/runner/names.hpp>
#include <weft/runner/preparer.hpp>

namespace weft::runner {
namespace {

using Keys = std::vector<std::string_view>;

std::vector<std::string> required_list(const TomlTable& table, std::string_view key,
                                       std::vector<std::string> list) {
  if (list.empty()) {
    table.reject(key,
                 "the key " + std::string(key) + (table.has(key) ? " is empty" : " is missing"));
  }
  return list;
}

std::vector<std::string> read_command(const TomlTable& table, std::string_view key) {
  return required_list(table, key, table.texts(key));
}

std::vector<std::string> read_files(const TomlTable& table) {
  return required_list(table, "files", table.one_or_more("files"));
}

void read_command_suite(const TomlTable& table, const Path& root, SuiteEntry& entry) {
  entry.own_paths = read_files(table);
  CommandSuite suite{root, entry.own_paths, read_command(table, "run")};
  if (table.has("control")) suite.control = read_command(table, "control");
  entry.suite = make_suite(std::move(suite));
}

void read_specs_suite(const TomlTable& table, const Path& root, SuiteEntry& entry) {
  entry.own_paths = read_files(table);
  SpecsSuite suite{.root = root, .files = entry.own_paths, .hosts = {"headless"}};
  if (table.has("hosts")) suite.hosts = required_list(table, "hosts", table.texts("hosts"));
  for (const std::string& host : suite.hosts) {
    if (const auto fault = host_fault(host)) table.reject("hosts", *fault);
  }
  if (suite.hosts != std::vector<std::string>{"web"}) suite.app = table.required_text("app");
  if (std::ranges::contains(suite.hosts, "web")) {
    suite.site = table.required_text("site");
  } else if (table.has("site")) {
    table.reject("site", R"(a site is for the web host: add "web" to hosts)");
  }
  entry.suite = make_suite(std::move(suite));
}

void read_gtest_suite(const TomlTable& table, const Path& root, SuiteEntry& entry) {
  entry.suite =
      make_suite(GtestSuite{root, table.required_text("program"), table.texts("arguments")});
}

void read_ctest_suite(const TomlTable& table, const Path& root, SuiteEntry& entry) {
  entry.suite = make_suite(
      CtestSuite{root / table.required_text("build"), table.text("configuration").value_or("")});
}

struct SuiteKind {
  std::string_view name;
  Keys keys;
  Keys settings;  ///< beyond those of every kind
  void (*read)(const TomlTable& table, const Path& root, SuiteEntry& entry);
};

const SuiteKind kinds[] = {
    {"command", {"files", "run", "control"}, {"completion-line"}, read_command_suite},
    {"specs", {"app", "files", "hosts", "site"}, {}, read_specs_suite},
    {"gtest", {"program", "arguments"}, {}, read_gtest_suite},
    {"ctest", {"build", "configuration"}, {}, read_ctest_suite},
};

const SuiteKind& kind_of(const TomlTable& table) {
  const std::string name = table.required_text("kind");
  const SuiteKind* kind = std::ranges::find(kinds, name, &SuiteKind::name);
  if (kind == std::end(kinds)) {
    table.reject("kind",
                 "unknown kind " + one_line(name) + did_you_mean(name, kinds, &SuiteKind::name));
  }
  return *kind;
}

SuiteEntry read_suite(const std::string& name, const TomlTable& table, const Path& root) {
  const SuiteKind& kind = kind_of(table);
  Keys keys = {"timeout", "env", "tags", "needs", "serial", "ignored"};
  keys.append_range(kind.settings);
  const TomlTable overrides = table.table("case");
  for (const std::string& label : overrides.keys()) overrides.table(label).allow_only(keys);
  keys.append_range(Keys{"kind", "prepare", "paths", "case"});
  keys.append_range(kind.keys);
  table.allow_only(keys);

  SuiteEntry entry{.name = name,
                   .settings = read_settings(table, {}),
                   .paths = table.one_or_more("paths"),
                   .table = table};
  if (table.has("prepare")) entry.prepare = read_command(table, "prepare");
  if (std::ranges::contains(entry.prepare, host_placeholder) && kind.name != "specs") {
    table.reject("prepare", "only a suite of specs has hosts for {host} to stand for");
  }
  kind.read(table, root, entry);
  return entry;
}

Check read_check(const std::string& name, const TomlTable& table) {
  table.allow_only({"run", "paths", "timeout", "env", "needs"});
  return {name, read_command(table, "run"), read_settings(table, {}), table.one_or_more("paths")};
}

Path nearest_project_file() {
  for (Path folder = std::filesystem::current_path();; folder = folder.parent_path()) {
    if (exists(folder / "weft.toml")) return proximate(folder) / "weft.toml";
    if (!folder.has_relative_path()) break;
  }
  throw std::runtime_error(
      "there is no weft.toml here or above. Name one with --config FILE, or use --ctest BUILD_DIR "
      "or --gtest PROGRAM");
}

Project project_at(const Path& root, std::string name, std::vector<std::string> selector) {
  return {.name = std::move(name),
          .root = root,
          .known_failures = root / "known-failures.txt",
          .costs = root / "test-costs.txt",
          .selector = std::move(selector)};
}

Project single_suite_project(const std::string& kind, const std::string& subject,
                             std::unique_ptr<Suite> suite) {
  Project project = project_at(std::filesystem::current_path(), kind, {"--" + kind, subject});
  project.suites.push_back({.name = kind, .suite = std::move(suite)});
  return project;
}

}  // namespace

Project read_project(const std::string& given) {
  const Path file = given.empty() ? nearest_project_file().lexically_normal() : Path(given);
  const TomlTable table = TomlTable::read(file);
  table.allow_only({"name", "known-failures", "costs", "suite", "check", "size"});

  const Path root = canonical(absolute(file).parent_path());
  // Not the folder's name, which differs between clones.
  Project project = project_at(root, table.text("name").value_or("tests"), {});
  if (!is_word(project.name))
    table.reject("name", "name must be lower-case words joined by dashes");
  if (!given.empty()) project.selector = {"--config", given};
  project.lock = root / "tests.lock";
  if (const auto costs = table.text("costs")) project.costs = root / *costs;
  if (const auto list = table.text("known-failures")) {
    project.known_failures = root / *list;
    if (!exists(project.known_failures))
      table.reject("known-failures", "there is no file " + *list);
  }

  const TomlTable suites = table.table("suite"), checks = table.table("check");
  for (const std::string& name : suites.keys()) {
    if (name.empty() || name.contains('/')) {
      suites.reject(name, "a suite's name must not be empty or hold a slash");
    }
    project.suites.push_back(read_suite(name, suites.table(name), root));
  }
  for (const std::string& name : checks.keys()) {
    project.checks.push_back(read_check(name, checks.table(name)));
  }
  return project;
}

Project ctest_project(const std::string& build_folder) {
  return single_suite_project("ctest", build_folder,
                              make_suite(CtestSuite{std::filesystem::absolute(build_folder)}));
}

Project gtest_project(const std::string& program) {
  const Path here = std::filesystem::current_path();
  return single_suite_project("gtest", program, make_suite(GtestSuite{here, program}));
}

}  // namespace weft::runner
