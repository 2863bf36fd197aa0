#include "spec_command.hpp"

#include <iostream>
#include <span>
#include <stdexcept>

#include <weft/runner/test.hpp>
#include <weft/spec/parse.hpp>

namespace weft::cli {
namespace {

using runner::Path;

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

}  // namespace

int spec_command(const SpecArguments& arguments) {
  if (const auto fault = runner::host_fault(arguments.host)) throw std::runtime_error(*fault);
  const auto paths = std::span(arguments.operands).subspan(arguments.check ? 0 : 1);
  if (paths.empty()) throw std::runtime_error("name the app, then its spec files or folders");
  const std::vector<std::string> files = find_specs(paths);

  if (arguments.check) {
    runner::SpecReport report(std::cout);
    for (const std::string& file : files) report.add(file, check_syntax(file));
    return report.finish();
  }
  runner::Supervisor supervisor;
  return runner::run_specs(
      {std::filesystem::current_path(), arguments.operands.front(), files, {arguments.host}},
      runner::from_seconds(arguments.timeout_seconds), supervisor, std::cout);
}

}  // namespace weft::cli
