#include <iostream>
#include <span>
#include <stdexcept>

#include <weft/runner/test.hpp>
#include <weft/spec/parse.hpp>

#include "commands.hpp"
#include "web_host.hpp"

namespace weft::cli {
namespace {

using runner::Path;

struct SpecArguments {
  bool check = false;
  bool serve = false;  ///< see web_host.hpp
  std::string host = "headless";
  double timeout_seconds = 60;
  std::vector<std::string> operands;  ///< the app, unless `check` is set; then files and folders
};

std::vector<std::string> find_specs(std::span<const std::string> paths) {
  std::vector<std::string> files;
  for (const Path path : paths) {
    if (!exists(path)) throw std::runtime_error("no such file or folder: " + path.native());
    if (!is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const std::vector<std::string> found = runner::find_files(path, "**/*.scm");
    if (found.empty()) throw std::runtime_error("no spec (*.scm) found in " + path.native());
    for (const std::string& file : found) files.push_back(path / file);
  }
  return files;
}

runner::Outcome check_syntax(const std::string& file) {
  const auto parsed = spec::parse_file(file);
  if (parsed) return {.status = runner::Status::pass, .detail = parsed->name};
  const auto& [position, message] = parsed.error();
  return {.output = runner::located(file, position.line, position.column, message)};
}

void require_site_and_browser(const std::string& site) {
  if (const auto fault = runner::site_fault({}, site)) throw std::runtime_error(*fault);
  if (runner::find_program(runner::browser_program, {}).empty()) {
    throw std::runtime_error("the web host needs chromium, and there is none on PATH");
  }
}

int spec_command(const SpecArguments& arguments) {
  if (arguments.serve) return serve_web_specs(arguments.operands.front());
  if (const auto fault = runner::host_fault(arguments.host)) throw std::runtime_error(*fault);
  const auto paths = std::span(arguments.operands).subspan(arguments.check ? 0 : 1);
  if (paths.empty()) throw std::runtime_error("name the app, then its spec files or folders");
  const std::vector<std::string> files = find_specs(paths);

  if (arguments.check) {
    runner::SpecReport report(std::cout);
    for (const std::string& file : files) report.add(file, check_syntax(file));
    return report.finish();
  }
  const std::string& app = arguments.operands.front();
  if (arguments.host == "web") require_site_and_browser(app);
  runner::Supervisor supervisor;
  return runner::run_specs({std::filesystem::current_path(), app, files, {arguments.host}, app},
                           runner::from_seconds(arguments.timeout_seconds), supervisor, std::cout);
}

}  // namespace

Action add_spec(CLI::App& command) {
  static SpecArguments arguments;
  command.add_flag("--check", arguments.check, "Only parse the specs; takes no APP");
  command.add_flag("--serve", arguments.serve)->group("");
  add_text(command, "--host", arguments.host, "headless|desktop|web",
           "Where they run; on the web, APP is a site")
      ->capture_default_str();
  command.add_option("--timeout", arguments.timeout_seconds, "How long one spec may take")
      ->check(seconds)
      ->capture_default_str();
  command.add_option("paths", arguments.operands, "APP, then each spec FILE_OR_FOLDER")->required();
  return [] { return spec_command(arguments); };
}

}  // namespace weft::cli
