#include "spec_command.hpp"

#include <iostream>
#include <span>
#include <stdexcept>

#include <weft/runner/specs.hpp>
#include <weft/spec/parse.hpp>

namespace weft::cli {
namespace {

runner::Verdict check_syntax(const std::string& path) {
  const auto parsed = spec::parse_file(path);
  if (parsed) return {.id = path, .title = parsed->name, .passed = true};
  const auto& [position, message] = parsed.error();
  return {.id = path, .notes = {runner::located(path, position.line, position.column, message)}};
}

}  // namespace

bool run_specs(const SpecArguments& arguments) {
  if (arguments.host != "headless") {
    throw std::runtime_error("this version cannot run specs on the " + arguments.host +
                             " host; use --host headless");
  }
  const auto paths = std::span(arguments.operands).subspan(arguments.check ? 0 : 1);
  if (paths.empty()) throw std::runtime_error("name the app, then its spec files or folders");

  const std::string& app = arguments.operands.front();
  const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(
      std::chrono::duration<double>(arguments.timeout_seconds));
  runner::Report report(std::cout);
  for (const std::string& path : runner::find_specs(paths)) {
    report.add(arguments.check ? check_syntax(path) : runner::run_spec(app, path, timeout));
  }
  return report.finish();
}

}  // namespace weft::cli
